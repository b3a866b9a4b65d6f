import type { SpanMessage } from "@turnfold/core";
import type { Clipping, SummaryUsage } from "@turnfold/protocol";
import type { Outcome } from "./model/endpoint.ts";
import type { TokenBudget } from "./token-budget.ts";

export interface SummaryRequest {
  /** A branch summary stops after `## Next Steps`. */
  kind: "compaction" | "branch";
  /** The span, up to the turn that the cut splits. May be empty. */
  history: readonly SpanMessage[];
  /** The earlier half of a turn that the cut splits. Empty when the cut falls between turns. */
  turnPrefix: readonly SpanMessage[];
  /** The sections of the summary to revise, without its other parts. */
  previousSummary?: string;
  customInstructions?: string;
  /** The custom instructions take the place of the default ones. */
  replaceInstructions?: boolean;
  /** The length of the sections to aim for, both halves of a split turn together. */
  targetTokens: number;
  /** A longer text is refused. */
  maxTokens: number;
  /** Asks for notes on the span as well. A summarizer may ignore it. */
  notes?: {
    /** The blocks on earlier spans, oldest first. */
    earlier: readonly string[];
    targetTokens: number;
    /** The room for all blocks together. */
    maxTokens: number;
  };
  signal?: AbortSignal;
  /** Given to a summarizer with `reservesEachCall`. */
  budget?: TokenBudget;
  /** Makes each model call, for a caller that traces them. */
  aroundCall?: (call: () => Promise<Outcome>) => Promise<Outcome>;
}

export interface WrittenSummary {
  /** The sections alone. The ledger and the file lists are added by code. */
  body: string;
  /** The span's details, which later summaries carry as they are. */
  notes?: string;
  /** Takes the place of the oldest `count` blocks, the new one counted last, once they outgrow their room. */
  mergedNotes?: { count: number; text: string };
  method: "model" | "extractive";
  model?: string;
  usage?: SummaryUsage;
  clipped?: Clipping;
}

export interface Summarizer {
  readonly method: WrittenSummary["method"];
  /** The model that its calls are billed to. */
  readonly model?: string;
  /** Where its calls go, without credentials. Only the operator is shown it. */
  readonly url?: string;
  /** It reserves and settles each of its calls in the request's `budget`. */
  readonly reservesEachCall?: boolean;
  /** One attempt. Rejects with a `SummarizerError`, or with the signal's reason. */
  summarize(request: SummaryRequest): Promise<WrittenSummary>;
}

export type FailureFacts = Partial<
  Pick<SummarizerError, "fatal" | "outage" | "retryAfterMs" | "tokensSpent">
>;

/** The message is stored and shown to the tenant, so it holds no conversation text, secret or address. */
export class SummarizerError extends Error {
  override readonly name: string = "SummarizerError";
  /** Trying again cannot help: a bad key, an unknown model, a spent quota. */
  readonly fatal: boolean;
  /** A transport error, a 429 or a 5xx, which other sessions would meet too. A bad answer is not one. */
  readonly outage: boolean;
  readonly retryAfterMs: number | undefined;
  /** Tokens that the failed attempt was billed for, from a summarizer without `reservesEachCall`. */
  readonly tokensSpent: number;

  constructor(message: string, facts: FailureFacts = {}) {
    super(message);
    this.fatal = facts.fatal ?? false;
    this.outage = facts.outage ?? false;
    this.retryAfterMs = facts.retryAfterMs;
    this.tokensSpent = facts.tokensSpent ?? 0;
  }
}
