import type { SpanMessage } from "@turnfold/core";
import type { SummaryRequest } from "./summarizer.ts";

export interface SplitSpan {
  main: SpanMessage[];
  /** Empty unless a split turn gets a summary of its own. */
  turn: SpanMessage[];
}

/**
 * With no history before it, a turn's start is the main summary's subject. Otherwise a turn that outlasts
 * many compactions would never have its previous summary revised.
 */
export function splitSpan({ kind, history, turnPrefix }: SummaryRequest): SplitSpan {
  const main = summarized(history);
  const turn = summarized(turnPrefix);
  return kind === "branch" || main.length === 0 ? { main: [...main, ...turn], turn: [] } : { main, turn };
}

function summarized(span: readonly SpanMessage[]): SpanMessage[] {
  return span.filter(({ view }) => view.role !== "system" && !view.unsent);
}
