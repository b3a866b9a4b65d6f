import type { Decision } from "../decide/decision.ts";
import { type CallReport, isStale, servedAt, threadServing } from "../decide/report-usage.ts";
import { modelOf } from "../log/state.ts";
import { MOST_TOKENS, priceCall } from "./price-call.ts";
import { type CallIdentity, isCounted } from "./spending.ts";

/**
 * Adds a call of the agent's to the session's cost, unless it is there already. The request that reports it may be
 * for another thread or model, so those of the context that it was made from come first.
 */
export function countCall(
  decision: Decision,
  { billed, contextVersion, isMetered }: CallReport,
  known: { model?: string; at?: number } = {},
): void {
  if (!billed) return;
  const { state: reporting, session } = decision;
  // These are the caller's numbers, and an exported log must pass the import's checks.
  const call: CallIdentity = {
    tokens: [Math.min(billed.input, MOST_TOKENS), Math.min(billed.output, MOST_TOKENS)],
    reply: reporting.newestReply,
    contextVersion,
    at: new Date(known.at ?? NaN).getTime() || undefined,
  };
  if (isCounted(session.spending, call)) return;

  const calling = threadServing(session, contextVersion) ?? reporting;
  const model = servedAt(calling, contextVersion)?.model ?? known.model ?? modelOf(calling.config);
  decision.switchTo(calling.id);
  const priced = priceCall(decision, { usage: billed, model, isStale: isStale(decision, contextVersion) });
  decision.record({ type: "call_counted", model, call, ...priced, ...(isMetered && { isMetered }) });
  decision.switchTo(reporting.id);
}
