import { type BranchSummary, type Path, projectPath, type Thread } from "@turnfold/core";
import type { SummaryRequest, WrittenSummary } from "../summarizer.ts";
import { composeSummary } from "../summary/compose-summary.ts";
import { collectFiles, summaryDetails } from "./summary-details.ts";
import { lengthsFor, spanMessagesOf } from "./summary-request.ts";

/** Summarizes the entries that a move leaves behind. Answers `undefined` if they hold no message. */
export async function writeBranchSummary(
  thread: Thread,
  abandoned: Path,
  instructions: Pick<SummaryRequest, "customInstructions" | "replaceInstructions">,
  write: (request: SummaryRequest) => Promise<WrittenSummary>,
): Promise<BranchSummary | undefined> {
  const { format, settings, deps } = thread;
  const messages = projectPath(abandoned, format);
  const history = await spanMessagesOf(messages, format);
  if (history.length === 0) return undefined;
  const maxTokens = settings.summaryTokens;
  const written = await write({
    kind: "branch",
    history,
    turnPrefix: [],
    ...instructions,
    ...lengthsFor(maxTokens, messages),
  });
  const files = await collectFiles(thread, undefined, messages);
  return {
    summary: composeSummary({ body: written.body, files, kept: [], maxTokens, countText: deps.countText }),
    details: summaryDetails(written, files),
    ...(written.usage && { usage: written.usage }),
  };
}
