import type { Decision } from "../decide/decision.ts";
import { type CallReport, isStale } from "../decide/report-usage.ts";
import { modelOf } from "../log/state.ts";
import { priceCall } from "./price-call.ts";
import { type CallIdentity, isCounted } from "./spending.ts";

/** Adds a call of the agent's to the session's cost, unless it is there already. */
export function countCall(decision: Decision, report: CallReport, at?: number): void {
  const { billed, contextVersion, isMetered } = report;
  if (!billed) return;
  const { state, session } = decision;
  const call: CallIdentity = {
    tokens: [billed.input, billed.output],
    reply: state.newestReply,
    contextVersion,
    at,
  };
  if (isCounted(session.spending, call)) return;
  decision.record({
    type: "call_counted",
    model: modelOf(state.config),
    call,
    ...priceCall(decision, billed, isStale(decision, contextVersion)),
    ...(isMetered && { isMetered }),
  });
}
