import type { Message } from "@turnfold/protocol";
import type { Measured } from "../entries/describe-entry.ts";
import type { ReportedUsage } from "../format.ts";
import type { SessionState } from "../log/state.ts";
import { calibrate } from "../tokens/calibration.ts";
import { countedPrompt, priorRatio } from "../tokens/gauge.ts";
import { configure } from "./configure.ts";
import type { Decision } from "./decision.ts";

export interface NewMessage {
  message: Message;
  measured: Measured;
  id?: string;
}

/** The model call that produced the newest assistant message. */
export interface CallReport {
  usage?: ReportedUsage;
  contextVersion?: number;
}

/**
 * Whether a call's context was built before the latest compaction, edit, move or model change. A version past
 * the log's end was served by an earlier life of the session.
 */
export function isStale(
  { state: { reset, version }, events }: Decision,
  contextVersion: number | undefined,
): boolean {
  if (contextVersion === undefined) return !reset.served;
  return contextVersion < reset.position || contextVersion > version - events.length;
}

export function appendMessages(
  decision: Decision,
  messages: readonly NewMessage[],
  call: CallReport,
): string[] {
  if (messages.length > 0) decision.ask({ type: "append" });
  const mayHaveRaced = call.contextVersion !== undefined || decision.state.reset.unasked;
  const fromOldContext = mayHaveRaced && isStale(decision, call.contextVersion);

  const entryIds = messages.map(({ message, measured, id }) => {
    const isReply = measured.role === "assistant";
    const embedded = isReply ? decision.format.embeddedCall?.(message) : undefined;
    if (embedded?.model && !decision.state.config.model)
      configure(decision, { observedModel: embedded.model });
    const { entry } = decision.appendEntry(
      { type: "message", id, message },
      { measured, fromOldContext: isReply && fromOldContext },
    );
    if (embedded?.usage && !call.usage) reportUsage(decision, { ...call, usage: embedded.usage });
    return entry.id;
  });
  reportUsage(decision, call);
  return entryIds;
}

function reportUsage(decision: Decision, { usage, contextVersion }: CallReport): void {
  const { lastReply, reset } = decision.state;
  if (!usage || isStale(decision, contextVersion)) return;
  // A total over a whole run, which some frameworks report, would make a small context look far too large.
  if (
    usage.input > 2 * (decision.budget.contextWindow ?? Infinity) &&
    usage.input > 4 * decision.gauge.tokens
  )
    return;
  // With no reply since a reset, this is a repeat of the request that caused the reset.
  if (!lastReply && reset.position > 0 && contextVersion === undefined) return;
  anchorCount(decision, usage.input + usage.output, lastReply);
}

/** Notes that the provider counted `reported` tokens for the context up to a message, or for all of it. */
export function anchorCount(decision: Decision, reported: number, upTo?: SessionState["lastReply"]): void {
  const { state, world } = decision;
  const { position, tokens } = upTo ?? { position: state.leaf.position, tokens: state.totals.tokens };
  const { anchor } = state.calibration;
  if (anchor?.position === position && anchor.reported === reported) return;
  const sample = { reported, counted: countedPrompt(state) + tokens, position };
  decision.record({
    type: "usage_reported",
    calibration: calibrate(state.calibration, sample, priorRatio(state.config, world)),
  });
}
