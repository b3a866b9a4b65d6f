// Short texts that any API process can find for a while. A note is the name of a counter, since the store's
// counters are shared and expire.
import type { Counters } from "@turnfold/engine";

export async function writeNote(
  counters: Counters,
  name: string,
  text: string,
  keepMs: number,
): Promise<void> {
  await counters.clear(name);
  await counters.add(name, { [text]: 1 }, keepMs);
}

/** It has several texts if they were written at once. */
export async function readNote(counters: Counters, name: string): Promise<string[]> {
  return Object.keys(await counters.read(name));
}
