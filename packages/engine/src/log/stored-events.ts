import { zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { type LogEvent, upgradeEvent } from "@turnfold/core";
import { inSlices, parseInSteps } from "@turnfold/slices";

/**
 * Large values come back with small changes: a prompt with another clock, a summary's file lists, a draft when
 * it is committed. Such an event is stored compressed against the last few of its kind, so it takes about the
 * room of what changed.
 */
interface StoredDifference {
  type: "difference";
  of: LogEvent["type"];
  /** The log positions of the events whose text is the dictionary. */
  from: number[];
  zstd: string;
}

/** For each kind of large event: where the last few are, and how many in a row have depended on earlier ones. */
export type Precedents = Partial<Record<string, { positions: number[]; run: number }>>;

const LEAST_CHARACTERS = 600;
const LEAST_NEW_CHARACTERS = 300;
const MOST_CHARACTERS = 1_000_000;
/** A draft and its compaction alternate, as do the prompts of several threads. */
const PRECEDENTS_USED = 3;
/** Bounds the reads that one event can take. */
const LONGEST_RUN = 24;
const DIFFERENCE_OPENING = '{"type":"difference"';

export async function parseEvent(text: string): Promise<LogEvent> {
  return upgradeEvent((await inSlices(parseInSteps(text))) as LogEvent);
}

function kindOf(event: LogEvent): string | undefined {
  switch (event.type) {
    case "configured":
      return Object.keys(event.changes).find((field) => ["system", "tools", "leadingSystem"].includes(field));
    case "draft_ready":
    case "task_requested":
    case "spare_summary_kept":
      return "summary";
    case "entry_appended":
      if (event.entry.type === "context_edit") return "edit";
      return event.entry.type === "compaction" ? "summary" : undefined;
    default:
      return undefined;
  }
}

/** What a large event may be stored against. For any other event, `undefined`. */
export function precedentsFor(
  precedents: Precedents,
  event: LogEvent,
  text: string,
): (Precedents[string] & { kind: string }) | undefined {
  const kind = text.length >= LEAST_CHARACTERS && text.length <= MOST_CHARACTERS ? kindOf(event) : undefined;
  if (!kind) return undefined;
  const known = precedents[kind];
  return { kind, ...(known && known.run < LONGEST_RUN ? known : { positions: [], run: 0 }) };
}

/** The precedents once an event is stored as `stored`. One that adds next to nothing does not become one. */
export function withPrecedent(
  precedents: Precedents,
  { event, text, position }: { event: LogEvent; text: string; position: number },
  stored: string,
): Precedents {
  const known = stored.length < LEAST_NEW_CHARACTERS ? undefined : precedentsFor(precedents, event, text);
  if (!known) return precedents;
  const positions = [...known.positions, position].slice(-PRECEDENTS_USED);
  return { ...precedents, [known.kind]: { positions, run: known.run + 1 } };
}

/** `textAt` gives the whole text of an earlier event. */
export async function differenceOf(
  event: LogEvent,
  text: string,
  from: number[],
  textAt: (position: number) => Promise<string>,
): Promise<string> {
  const dictionary = await dictionaryOf(from, textAt);
  const bytes = Buffer.from(text);
  const zstd = zstdCompressSync(bytes, { dictionary, pledgedSrcSize: bytes.length }).toString("base64");
  const difference = JSON.stringify({
    type: "difference",
    of: event.type,
    from,
    zstd,
  } satisfies StoredDifference);
  return difference.length < text.length ? difference : text;
}

/** The type of the event that a stored text stands for, if it is a difference. */
export function differenceType(stored: string): string | undefined {
  return stored.startsWith(DIFFERENCE_OPENING) ? (JSON.parse(stored) as StoredDifference).of : undefined;
}

export async function wholeTextOf(
  difference: string,
  textAt: (position: number) => Promise<string>,
): Promise<string> {
  const { from, zstd } = JSON.parse(difference) as StoredDifference;
  return zstdDecompressSync(Buffer.from(zstd, "base64"), {
    dictionary: await dictionaryOf(from, textAt),
  }).toString();
}

async function dictionaryOf(
  from: readonly number[],
  textAt: (position: number) => Promise<string>,
): Promise<Buffer> {
  let dictionary = "";
  // In order, because each is most likely stored against those before it.
  for (const position of from) dictionary += await textAt(position);
  return Buffer.from(dictionary);
}
