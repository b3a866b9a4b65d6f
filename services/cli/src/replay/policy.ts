import type { CachedInput } from "./bill.ts";
import type { Measure, Measured } from "./measure-messages.ts";
import type { RecordedCall, Recording } from "./recording.ts";

/** What a policy did to keep the context small. */
export interface PolicyCounts {
  /** Changes of the summary, folds included. */
  compactions: number;
  folds: number;
  /** Calls that had to wait for a summary. */
  waits: number;
}

/** Decides what the agent's model is sent. It gets each call's input, and then its reply. */
export interface Policy {
  contextFor(call: RecordedCall): Measured[] | Promise<Measured[]>;
  addReply(call: RecordedCall, usage: CachedInput & { output: number }): void | Promise<void>;
  counts(): PolicyCounts | Promise<PolicyCounts>;
}

export interface PolicySetup {
  recording: Recording;
  contextWindow: number;
  measure: Measure;
  paySummarizer: (inputTokens: number, outputTokens: number) => void;
}
