import type { Storage } from "../ports/store.ts";
import type { Receipts } from "./receipts.ts";

/** What each step of one run is given. */
export interface Migration {
  source: Storage;
  target: Storage;
  receipts: Receipts;
  /** Before the first run, the target already held a session of the source, as after a move the other way. */
  areRelated: boolean;
  /** The run goes on with the rest, and fails at its end. */
  report(this: void, problem: string): void;
}

export const TARGETS_OWN = "the target has another of its own, which was left as it is";
