import { mapInSlices } from "@turnfold/slices";
import type { PieceWriter } from "./pieces.ts";
import { decodeRecord, encodeRecord } from "./records.ts";

/** Past this, compression gains little, and reading one event would cost more. */
const FULL_BATCH_CHARACTERS = 64 * 1024;

/** A stream entry: its id is the position of its last event, and its one field says whether it is full. */
export type Batch = [lastPosition: number, fill: "full" | "part", record: Buffer];

/** Compresses events that follow position `after`. In a hurry, a batch that is not full is left to the packer. */
export async function toBatches(
  after: number,
  events: readonly string[],
  { hurry, writer }: { hurry?: boolean; writer?: PieceWriter | undefined } = {},
): Promise<Batch[]> {
  const groups: Array<{ start: number; end: number; characters: number }> = [];
  for (const [i, event] of events.entries()) {
    // A long event has a batch to itself, which spares copying it.
    if (Math.max(groups.at(-1)?.characters ?? Infinity, event.length) >= FULL_BATCH_CHARACTERS)
      groups.push({ start: i, end: i, characters: 0 });
    const group = groups.at(-1)!;
    group.end++;
    group.characters += event.length;
  }
  const batchOf = async ({ start, end, characters }: (typeof groups)[number]): Promise<Batch> => {
    const fill = characters >= FULL_BATCH_CHARACTERS ? "full" : "part";
    const texts = events.slice(start, end);
    const record =
      fill === "full" && writer
        ? writer.store(texts)
        : encodeRecord(texts, { compress: fill === "full" || !hurry });
    return [after + end, fill, await record];
  };
  if (!writer) return Promise.all(groups.map(batchOf));
  const batches: Batch[] = [];
  for (const group of groups) batches.push(await batchOf(group));
  return batches;
}

export async function eventsOf(records: readonly Buffer[]): Promise<string[]> {
  return (await Promise.all(await mapInSlices(records, decodeRecord))).flat();
}
