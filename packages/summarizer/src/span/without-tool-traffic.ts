import type { SpanMessage } from "@turnfold/core";
import type { Part } from "@turnfold/protocol";
import { changesTodos } from "../ledger/update-todos.ts";
import { answerIn } from "./read-words.ts";
import { pairToolExchanges } from "./tool-exchanges.ts";

/**
 * A span with only the calls and results that hold the user's words or the agent's to-do list. Preparing the others
 * is most of the work on a span, and a ledger takes nothing from them.
 */
export function withoutToolTraffic(span: readonly SpanMessage[]): SpanMessage[] {
  const exchanges = pairToolExchanges(span);
  const isKept = (part: Part): boolean => {
    const exchange = exchanges.get(part);
    if (!exchange) return part.type === "text";
    return exchange.call !== undefined && (changesTodos(exchange.call) || answerIn(exchange) !== undefined);
  };
  return span.map((message) => ({
    ...message,
    view: { ...message.view, parts: message.view.parts.filter(isKept) },
  }));
}
