import { type FinishedSummary, hasRecall, splitAtCut } from "@turnfold/core";
import { addToJournal } from "../summary/add-span.ts";
import { composeSummary } from "../summary/compose-summary.ts";
import { type BaseSources, loadBaseInView } from "./load-base.ts";
import { filesOf, summaryDetails } from "./summary-details.ts";
import { preparedSlices, spanMessagesOf, worthwhileTokens } from "./summary-request.ts";

/** A fold's text for a span of any size. Other requests run while it is written. */
export async function writeCompactionWithoutModel(
  sources: BaseSources,
): Promise<Omit<FinishedSummary, "taskId">> {
  const { thread, cut } = sources;
  const { format, branch, settings, deps, state } = thread;
  const { countText } = deps;
  const startedAt = deps.now();
  const base = await loadBaseInView(sources);
  const kept = await spanMessagesOf(splitAtCut(branch.messages, cut).kept, format);
  let { parts } = base;
  for await (const slice of preparedSlices(base.span, format))
    parts = addToJournal(parts, slice, { kept, fileTools: settings.fileTools, countText });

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
