import { type FinishedSummary, hasRecall, splitAtCut } from "@turnfold/core";

import { composeSummary } from "../summary/compose-summary.ts";
import { addLongSpan } from "./add-long-span.ts";
import { type BaseSources, loadBaseInView } from "./load-base.ts";
import { filesOf, summaryDetails } from "./summary-details.ts";
import { spanMessagesOf, worthwhileTokens } from "./summary-request.ts";

/** A fold's text for a span of any size. Other requests run while it is written. */
export async function writeCompactionWithoutModel(
  sources: BaseSources,
): Promise<Omit<FinishedSummary, "taskId">> {
  const { thread, cut } = sources;
  const { format, branch, deps, state } = thread;
  const { countText } = deps;
  const startedAt = deps.now();
  const base = await loadBaseInView(sources);
  const kept = await spanMessagesOf(splitAtCut(branch.messages, cut).kept, format);
  const parts = await addLongSpan(base.parts, base.span, kept, thread);

  const files = await filesOf(thread, cut);
  const maxTokens = Math.min(cut.summaryTokens, worthwhileTokens(thread, cut));
  const composed = composeSummary(parts, files, { maxTokens, hasRecall: hasRecall(state.config), countText });
  return {
    cut,
    summary: composed.summary,
    details: { ...summaryDetails({ method: "extractive" }, files), parts: composed.parts },
    durationMs: deps.now() - startedAt,
  };
}
