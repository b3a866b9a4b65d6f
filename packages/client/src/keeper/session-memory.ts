import type { ContextPlan } from "@turnfold/protocol";
import type { Imprint } from "./imprint.ts";
import type { Step } from "./keeper-types.ts";

/** What the server was last told about one history of a session, and what it answered. */
export interface LastSync {
  /** One for each message after the leading system messages. */
  imprints: Imprint[];
  /** How many leading system messages the plan's indexes count. */
  systemCount: number;
  tools: Step<unknown>["tools"];
  plan: ContextPlan;
  /** Of the model call made from this plan, to go with the next sync. */
  usage?: Record<string, unknown>;
  /** The provider refused signed reasoning under this plan, while Turnfold was away. */
  reasoningRefused?: boolean;
  bytes: number;
}

/** A session's main conversation, with its sub-agents and side requests. */
const HISTORIES_PER_SESSION = 8;

const bytesOfAll = (syncs: readonly LastSync[]): number => syncs.reduce((sum, { bytes }) => sum + bytes, 0);

/** Forgets the least recently synced sessions beyond a budget. A forgotten session is sent whole once more. */
export class SessionMemory {
  readonly #sessions = new Map<string, LastSync[]>();
  readonly #maxBytes: number;
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** The newest first. */
  get(sessionId: string): readonly LastSync[] {
    return this.#sessions.get(sessionId) ?? [];
  }

  /** Makes `sync` the session's newest, in place of the one that it continues. */
  put(sessionId: string, sync: LastSync, replaced?: LastSync): void {
    // A plan from before an undo may hold the summary that was taken back.
    const others = this.get(sessionId).filter(
      (known) => known !== replaced && known.plan.undos === sync.plan.undos,
    );
    // Of the older half, the smallest is the likeliest to be a request for a title.
    const [smallest] = others.slice(HISTORIES_PER_SESSION / 2).sort((a, b) => a.bytes - b.bytes);
    const syncs = [
      sync,
      ...others.filter((known) => others.length < HISTORIES_PER_SESSION || known !== smallest),
    ];
    const bytes = bytesOfAll(syncs);
    this.forget(sessionId);
    for (const oldest of this.#sessions.keys()) {
      if (this.#bytes + bytes <= this.#maxBytes) break;
      this.forget(oldest);
    }
    this.#sessions.set(sessionId, syncs);
    this.#bytes += bytes;
  }

  forget(sessionId: string): void {
    this.#bytes -= bytesOfAll(this.get(sessionId));
    this.#sessions.delete(sessionId);
  }
}
