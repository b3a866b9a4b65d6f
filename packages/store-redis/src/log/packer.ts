import type { Connection } from "../connection/connection.ts";
import type { Client } from "../connection/create-client.ts";
import type { SessionKeys } from "../key-names.ts";
import { runScript } from "../scripts/index.ts";
import { type Batch, eventsOf, toBatches } from "./batches.ts";

const BATCHES_PER_PASS = 24;
const BYTES_PER_PASS = 2 * 1024 * 1024;

/**
 * Events shrink about twice as much together as one by one. So once a log's tail has gathered enough small
 * batches, they are merged and moved to its packed stream. Nothing depends on this: a pass that fails or loses
 * a race changes nothing, and the next append starts another.
 */
export class Packer {
  readonly #connection: Connection;
  readonly #onError: (error: unknown) => void;
  readonly #running = new Map<string, Promise<void>>();

  constructor(connection: Connection, onError: (error: unknown) => void) {
    this.#connection = connection;
    this.#onError = onError;
  }

  packIfWorthwhile(keys: SessionKeys, incarnation: string, tailLength: number): void {
    if (tailLength < BATCHES_PER_PASS || this.#running.has(keys.name)) return;
    const run = async (): Promise<void> => {
      while ((await packOnce(this.#connection.client, keys, incarnation)) >= BATCHES_PER_PASS);
    };
    this.#running.set(
      keys.name,
      run()
        .catch(this.#onError)
        .finally(() => this.#running.delete(keys.name)),
    );
  }

  async close(): Promise<void> {
    await Promise.all(this.#running.values());
  }
}

/** Answers the tail's length afterwards, or 0 if nothing was packed. */
async function packOnce(client: Client, keys: SessionKeys, incarnation: string): Promise<number> {
  const [length, ...oldest] = await runScript(
    client,
    "readTailBuffer",
    [keys.log],
    [BATCHES_PER_PASS, BYTES_PER_PASS],
  );
  if (length < BATCHES_PER_PASS) return 0;
  const batches = oldest.map(([position, fill, record]) => [position, String(fill), record] as Batch);
  const merged = await mergeParts(batches);
  return runScript(
    client,
    "packBatches",
    [keys.log, keys.packed, keys.head],
    [incarnation, batches[0]![0], ...merged.flat()],
  );
}

async function mergeParts(batches: readonly Batch[]): Promise<Batch[]> {
  const merged: Batch[] = [];
  let parts: Buffer[] = [];
  for (const [i, batch] of batches.entries()) {
    const [lastPosition, fill, record] = batch;
    if (fill === "full") merged.push(batch);
    else parts.push(record);
    if (parts.length === 0 || batches[i + 1]?.[1] === "part") continue;
    const events = await eventsOf(parts);
    merged.push(...(await toBatches(lastPosition - events.length, events)));
    parts = [];
  }
  return merged;
}
