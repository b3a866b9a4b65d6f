import type { ContextPlan } from "@turnfold/protocol";
import type { Imprint } from "./imprint.ts";

/** What the server was last told about a session, and what it answered. */
export interface LastSync {
  /** One for each message after the leading system messages. */
  imprints: Imprint[];
  /** How many leading system messages the plan's indexes count. */
  systemCount: number;
  plan: ContextPlan;
  /** Of the model call made from this plan, to go with the next sync. */
  usage?: Record<string, unknown>;
  bytes: number;
}

/** Forgets the least recently synced sessions beyond a budget. A forgotten session is sent whole once more. */
export class SessionMemory {
  readonly #sessions = new Map<string, LastSync>();
  readonly #maxBytes: number;
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  get(key: string): LastSync | undefined {
    return this.#sessions.get(key);
  }

  set(key: string, sync: LastSync): void {
    this.#forget(key);
    for (const oldest of this.#sessions.keys()) {
      if (this.#bytes + sync.bytes <= this.#maxBytes) break;
      this.#forget(oldest);
    }
    this.#sessions.set(key, sync);
    this.#bytes += sync.bytes;
  }

  #forget(key: string): void {
    this.#bytes -= this.#sessions.get(key)?.bytes ?? 0;
    this.#sessions.delete(key);
  }
}
