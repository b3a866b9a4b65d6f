import type { SessionStatus } from "@turnfold/protocol";
import type { Decision } from "./decision.ts";
import { statusOf } from "./status-of.ts";

/** Ends a pause, if there is one. The status is read after the trigger, which may start a compaction at once. */
export function resume(decision: Decision, { id }: { id: string }): () => SessionStatus {
  if (decision.ask({ type: "resume" })) decision.record({ type: "trigger_resumed" });
  return () => statusOf(decision, id);
}
