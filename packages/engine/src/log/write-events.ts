import {
  type CommandType,
  type Decided,
  indexKeysOf,
  type LogEvent,
  statusOfState,
  storedFormOf,
} from "@turnfold/core";
import { TurnfoldError } from "@turnfold/protocol";
import { inSlices, type Steps, stringifyInSteps } from "@turnfold/slices";
import { dispatchJobs } from "../jobs/dispatch-jobs.ts";
import { nextDueAt } from "../jobs/due-work.ts";
import type { LogWrite } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";
import { reportEvents } from "../usage/totals.ts";
import { rememberEntries, sizeOfTexts, snapshotOf } from "./load-session.ts";
import { type ReadEvent, textReader } from "./read-events.ts";
import type { LoadedSession } from "./session-cache.ts";
import { writeWithIndex } from "./session-index.ts";
import { SessionReader } from "./session-reader.ts";
import { differenceOf, type Precedents, precedentsFor, withPrecedent } from "./stored-events.ts";

export const EVENTS_BETWEEN_SNAPSHOTS = 64;

/** Appends decided events against the version that they were decided on. Answers `undefined` on a conflict. */
export async function writeEvents(
  runtime: Runtime,
  before: LoadedSession,
  { events, state }: Pick<Decided<CommandType>, "events" | "state">,
): Promise<LoadedSession | undefined> {
  const { ref } = before;
  const { deps, cache } = runtime;
  const { written, index } = await inSlices(printEvents(runtime, before.state.version, events));
  const { stored, precedents, large } = await encode(runtime, before, written);
  const session = { ...before, state, precedents, bytes: before.bytes + (await sizeOfTexts(stored)) };
  if (events.some(addsCallersData)) assertWithinLimits(runtime, session);
  const takesSnapshot = state.version - before.snapshotVersion >= EVENTS_BETWEEN_SNAPSHOTS;
  if (takesSnapshot) session.snapshotVersion = state.version;

  const write = {
    expectedVersion: before.state.version,
    events: stored,
    row: JSON.stringify(state.importing ? null : statusOfState(state, ref.id, deps)),
    dueAt: nextDueAt(session),
    activeAt: state.updatedAt,
    snapshot: takesSnapshot ? await snapshotOf(session) : undefined,
  };
  const isStored = await writeWithIndex(
    new SessionReader(runtime, before),
    { index, version: state.version },
    (keys) => runtime.store.log.append(ref, { ...write, index: keys }),
  );
  if (!isStored) return undefined;

  rememberEntries(runtime, ref, written);
  for (const { position, text } of large) cache.addText(ref, position, text);
  cache.put(session);
  await Promise.all([dispatchJobs(runtime, before, session), reportEvents(runtime, ref, events)]);
  return session;
}

function* printEvents(
  { deps }: Runtime,
  position: number,
  events: readonly LogEvent[],
): Steps<{ written: ReadEvent[]; index: LogWrite["index"] }> {
  const written: ReadEvent[] = [];
  const index: Array<[string, number]> = [];
  for (const event of events) {
    written.push({ event, position: ++position, text: yield* stringifyInSteps(storedFormOf(event)) });
    for (const key of indexKeysOf(event, deps.digest)) index.push([key, position]);
  }
  return { written, index };
}

async function encode(
  runtime: Runtime,
  { ref, state, precedents }: LoadedSession,
  written: readonly ReadEvent[],
): Promise<{ stored: string[]; precedents: Precedents; large: ReadEvent[] }> {
  const storedTextAt = textReader(runtime, ref);
  // Until the write succeeds, its positions may turn out to be another writer's, so its texts are not cached.
  const textAt = async (position: number): Promise<string> =>
    written[position - state.version - 1]?.text ?? storedTextAt(position);
  const stored: string[] = [];
  const large: ReadEvent[] = [];
  for (const read of written) {
    const { event, text } = read;
    const from = precedentsFor(precedents, event, text)?.positions;
    const storedText = from?.length ? await differenceOf(event, text, from, textAt) : text;
    const next = withPrecedent(precedents, read, storedText);
    if (next !== precedents) large.push(read);
    precedents = next;
    stored.push(storedText);
  }
  return { stored, precedents, large };
}

/** A session at its limits can still be compacted and read. */
function addsCallersData(event: LogEvent): boolean {
  return (
    event.type === "configured" ||
    (event.type === "entry_appended" && (event.role ?? event.revises) !== undefined)
  );
}

export function assertWithinLimits({ limits }: Runtime, { state, bytes }: LoadedSession): void {
  if (state.entryCount > limits.sessionEntries) {
    throw new TurnfoldError(
      "too_large",
      `A session may hold at most ${limits.sessionEntries} entries (limits.sessionEntries)`,
    );
  }
  if (bytes > limits.sessionBytes) {
    throw new TurnfoldError(
      "too_large",
      `A session may hold at most ${limits.sessionBytes} bytes (limits.sessionBytes)`,
    );
  }
}
