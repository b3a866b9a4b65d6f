import type { Reason } from "@turnfold/protocol";
import type { SessionKey } from "./session-log.ts";

/** What logs and metrics are made from. It holds ids and numbers, never conversation text. */
export type Observation =
  | { type: "compaction_started"; session: SessionKey; compactionId: string; reason: Reason }
  | {
      type: "compaction_ended";
      session: SessionKey;
      compactionId: string;
      reason: Reason;
      outcome: "committed" | "shortened" | "cancelled" | "aborted" | "failed";
      /** Its draft was ready when the limit was crossed. */
      draftHit: boolean;
      degraded: boolean;
      isFold: boolean;
      durationMs: number;
    }
  | { type: "draft_unused"; session: SessionKey; compactionId: string }
  | {
      type: "attempt_failed";
      session: SessionKey;
      compactionId: string;
      attempt: number;
      errorMessage: string;
      /** For the operator. Tenants read the message, so it is not there. */
      summarizerUrl?: string;
    }
  | { type: "tokens_spent"; session: SessionKey; compactionId: string; tokens: number }
  | { type: "waited"; session: SessionKey; waitedMs: number }
  | { type: "background_error"; session?: SessionKey; during: string; errorMessage: string };

export type Observer = (observation: Observation) => void;
