import { setImmediate } from "node:timers/promises";
import { decodeRecord, encodeRecord } from "./records.ts";

/** Past this, compression gains little, and reading one event would cost more. */
const FULL_BATCH_CHARACTERS = 64 * 1024;
const MAX_BLOCKING_MS = 10;

/** A stream entry: its id is the position of its last event, and its one field says whether it is full. */
export type Batch = [lastPosition: number, fill: "full" | "part", record: Buffer];

/** Compresses events that follow position `after`. In a hurry, a batch that is not full is left to the packer. */
export function toBatches(
  after: number,
  events: readonly string[],
  { hurry } = { hurry: false },
): Promise<Batch[]> {
  const groups: Array<{ start: number; end: number; characters: number }> = [];
  for (const [i, event] of events.entries()) {
    if ((groups.at(-1)?.characters ?? Infinity) >= FULL_BATCH_CHARACTERS)
      groups.push({ start: i, end: i, characters: 0 });
    const group = groups.at(-1)!;
    group.end++;
    group.characters += event.length;
  }
  return mapYielding(groups, async ({ start, end, characters }): Promise<Batch> => {
    const fill = characters >= FULL_BATCH_CHARACTERS ? "full" : "part";
    return [
      after + end,
      fill,
      await encodeRecord(events.slice(start, end), { compress: fill === "full" || !hurry }),
    ];
  });
}

export async function eventsOf(records: readonly Buffer[]): Promise<string[]> {
  return (await mapYielding(records, decodeRecord)).flat();
}

/** Converts thousands of batches without holding up other requests. */
async function mapYielding<From, To>(
  items: readonly From[],
  convert: (item: From) => Promise<To>,
): Promise<To[]> {
  const converted: To[] = [];
  let since = performance.now();
  for (const item of items) {
    if (performance.now() - since > MAX_BLOCKING_MS) {
      await setImmediate();
      since = performance.now();
    }
    converted.push(await convert(item));
  }
  return converted;
}
