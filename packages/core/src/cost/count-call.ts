import type { Decision } from "../decide/decision.ts";
import { type CallReport, isStale, servedAt, threadServing } from "../decide/report-usage.ts";
import { modelOf } from "../log/state.ts";
import { priceCall } from "./price-call.ts";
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
  const tokens: CallIdentity["tokens"] = [billed.input, billed.output];
  const call = { tokens, reply: reporting.newestReply, contextVersion, at: known.at };
  if (isCounted(session.spending, call)) return;

  const calling = threadServing(session, contextVersion) ?? reporting;
  const model = servedAt(calling, contextVersion)?.model ?? known.model ?? modelOf(calling.config);
  decision.switchTo(calling.id);
  const priced = priceCall(decision, { usage: billed, model, isStale: isStale(decision, contextVersion) });
  decision.record({ type: "call_counted", model, call, ...priced, ...(isMetered && { isMetered }) });
  decision.switchTo(reporting.id);
}
