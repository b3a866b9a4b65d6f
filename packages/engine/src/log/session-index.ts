import { setImmediate } from "node:timers/promises";
import { INDEX_MARK, rebuiltIndexKeys } from "@turnfold/core";
import { inBackground } from "../in-background.ts";
import type { LogWrite } from "../ports/session-log.ts";
import type { SessionReader } from "./session-reader.ts";

const KEYS_AT_ONCE = 2000;
/** Where the newest write ends that added its keys afterwards. They are there once `INDEX_MARK` has reached it. */
const LATE_KEYS_MARK = "late-keys";

type Index = LogWrite["index"];

/** Positions from the index, which is rebuilt from the log if it has been lost or left unfinished. */
export async function lookUp(
  reader: SessionReader,
  keys: readonly string[],
): Promise<Array<number | undefined>> {
  const { version } = reader.state;
  const marks = [INDEX_MARK, LATE_KEYS_MARK];
  let [completeTo, lateTo = 0, ...positions] = await readKeys(reader, [...marks, ...keys]);
  if (completeTo === undefined || (completeTo < lateTo && lateTo <= version)) {
    await rebuild(reader);
    positions = await readKeys(reader, keys);
  }
  // The index may be ahead of this reader. A command's write then conflicts, and it looks again.
  return positions.map((position) => (position! <= version ? position : undefined));
}

async function readKeys(
  { runtime, ref }: SessionReader,
  keys: readonly string[],
): Promise<Array<number | undefined>> {
  const positions: Array<number | undefined> = [];
  for (let start = 0; start < keys.length; start += KEYS_AT_ONCE) {
    if (start > 0) await setImmediate();
    positions.push(...(await runtime.store.log.lookup(ref, keys.slice(start, start + KEYS_AT_ONCE))));
  }
  return positions;
}

async function rebuild(reader: SessionReader): Promise<void> {
  const keysOf = rebuiltIndexKeys(reader.format, reader.runtime.deps.digest);
  for await (const page of reader.eventPages(1))
    await addKeys(
      reader,
      page.flatMap((event) => keysOf(event).map((key) => [key, event.position] as const)),
    );
  await addKeys(reader, [[INDEX_MARK, reader.state.version]]);
}

async function addKeys({ runtime, ref }: SessionReader, index: Index): Promise<void> {
  for (let start = 0; start < index.length; start += KEYS_AT_ONCE)
    await runtime.store.log.restoreIndex(ref, index.slice(start, start + KEYS_AT_ONCE));
}

/**
 * Runs a write that ends at `version`. Many keys would hold up the store, so they are added after it. If the process
 * dies before that, the next lookup finds the index unfinished.
 */
export async function writeWithIndex(
  before: SessionReader,
  { index, version }: { index: Index; version: number },
  write: (index: Index) => Promise<boolean>,
): Promise<boolean> {
  if (index.length <= KEYS_AT_ONCE) return write(index);
  // Otherwise the mark at the end would also cover keys that were missing already.
  if (before.state.version > 0) await lookUp(before, []);
  if (!(await write([[LATE_KEYS_MARK, version]]))) return false;
  await inBackground(before.runtime, "indexing", addKeys(before, [...index, [INDEX_MARK, version]]));
  return true;
}
