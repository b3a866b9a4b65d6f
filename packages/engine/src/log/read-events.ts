import { type LogEvent, sizeOfJson } from "@turnfold/core";
import { TurnfoldError } from "@turnfold/protocol";
import type { MemoryClaim } from "../memory-share.ts";
import type { PageSize, SessionRef } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";
import type { SizedEntry } from "./session-cache.ts";
import { differenceType, parseEvent, wholeTextOf } from "./stored-events.ts";

export const PAGE_EVENTS = 256;
export const PAGE_SIZE: PageSize = { bytes: 1024 * 1024 };

/** For a page that may hold a long event, whose memory is counted against the claim. */
export function admittedPage(claim: MemoryClaim | undefined): PageSize {
  return claim ? { ...PAGE_SIZE, admit: (characters) => claim.reach(characters) } : PAGE_SIZE;
}

export type PositionedLogEvent = LogEvent & { position: number };

export interface ReadEvent {
  event: LogEvent;
  position: number;
  /** Its whole text, however it is stored. */
  text: string;
}

/** All that it takes to read events. */
export type LogSource = Pick<Runtime, "cache"> & { store: Pick<Runtime["store"], "log"> };

export function sessionNotFound(): TurnfoldError {
  return new TurnfoldError("not_found", "No such session");
}

/** A page of at least one stored text, from after a log position. */
export async function readStored(
  { store }: LogSource,
  ref: SessionRef,
  after: number,
  limit: number,
  size: PageSize = PAGE_SIZE,
): Promise<string[]> {
  const slice = await store.log.read(ref, after, limit, size);
  if (slice?.incarnation !== ref.incarnation || slice.events.length === 0) throw sessionNotFound();
  return slice.events;
}

/** The events among stored texts that follow position `after`. With `only`, no other kind is decompressed. */
export async function decodeEvents(
  runtime: LogSource,
  ref: SessionRef,
  after: number,
  stored: readonly string[],
  only?: LogEvent["type"],
): Promise<ReadEvent[]> {
  const textAt = textReader(runtime, ref, (position) => stored[position - after - 1]);
  const events: ReadEvent[] = [];
  for (const [offset, given] of stored.entries()) {
    const type = differenceType(given);
    if (type && only && type !== only) continue;
    const position = after + offset + 1;
    const text = type ? await textAt(position) : given;
    const event = await parseEvent(text);
    if (!only || event.type === only) events.push({ event, position, text });
  }
  return events;
}

/** Reads events' whole texts by log position. `atHand` spares a read. */
export function textReader(
  runtime: LogSource,
  ref: SessionRef,
  atHand: (position: number) => string | undefined = () => undefined,
): (position: number) => Promise<string> {
  // The cache may drop a text at any time, and a run of differences must still read each one once.
  const read = new Map<number, string>();
  return async function textAt(position): Promise<string> {
    let text = read.get(position) ?? runtime.cache.textAt(ref, position);
    if (text === undefined) {
      const stored = atHand(position) ?? (await readStored(runtime, ref, position - 1, 1))[0]!;
      text = differenceType(stored) ? await wholeTextOf(stored, textAt) : stored;
      runtime.cache.addText(ref, position, text);
    }
    read.set(position, text);
    return text;
  };
}

export function sizedEntries(events: readonly ReadEvent[]): SizedEntry[] {
  return events.flatMap(({ event, position, text }) =>
    event.type === "entry_appended"
      ? [{ logged: { ...event, position }, size: Math.max(text.length, sizeOfJson(event.entry)) }]
      : [],
  );
}
