import {
  type BranchSummary,
  hasRecall,
  type Path,
  projectPath,
  sumTokens,
  type Thread,
} from "@turnfold/core";
import type { SummaryRequest, WrittenSummary } from "../summarizer.ts";

import { composeSummary } from "../summary/compose-summary.ts";
import { NO_PARTS } from "../summary/summary-parts.ts";
import { addLongSpan } from "./add-long-span.ts";
import { collectFiles, summaryDetails } from "./summary-details.ts";
import { lengthsFor, preparedMessagesOf } from "./summary-request.ts";

/** A branch that was left matters less than the one that goes on. */
const MAX_BRANCH_TOKENS = 6000;

/**
 * Summarizes the entries that a move leaves behind: with `write`, or else as a journal. Answers `undefined` if they
 * hold no message.
 */
export async function writeBranchSummary(
  thread: Thread,
  abandoned: Path,
  instructions: Pick<SummaryRequest, "customInstructions" | "replaceInstructions">,
  write: ((request: SummaryRequest) => Promise<WrittenSummary>) | undefined,
): Promise<BranchSummary | undefined> {
  const { format, settings, deps, state } = thread;
  const { countText } = deps;
  const messages = projectPath(abandoned, format);
  const maxTokens = Math.min(MAX_BRANCH_TOKENS, settings.summaryTokens);
  let parts = NO_PARTS;
  let written: WrittenSummary | undefined;
  if (write) {
    const history = await preparedMessagesOf(messages, format);
    if (history.length === 0) return undefined;
    const lengths = lengthsFor(maxTokens, sumTokens(messages));
    written = await write({ kind: "branch", history, turnPrefix: [], ...instructions, ...lengths });
    parts = { ...parts, sections: written.body };
  } else {
    parts = await addLongSpan(parts, messages, [], thread);
    if (parts.journal.length === 0) return undefined;
  }
  const files = await collectFiles(thread, undefined, messages);
  const layout = { kind: "branch", maxTokens, hasRecall: hasRecall(state.config), countText } as const;
  return {
    summary: composeSummary(parts, files, layout).summary,
    details: summaryDetails(written ?? { method: "extractive" }, files),
    ...(written?.usage && { usage: written.usage }),
  };
}
