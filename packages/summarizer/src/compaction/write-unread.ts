import { clipText, type Cut, type FinishedSummary, type Thread } from "@turnfold/core";
import { readFileLists } from "@turnfold/protocol";
import { storedParts } from "../summary/read-parts.ts";
import { summaryDetails } from "./summary-details.ts";

const NOTICE = "Some earlier messages are left out here, because they could not be summarized.";
/** Few texts are denser, so a summary that is cut by this measure fits without being counted. */
const CHARACTERS_PER_TOKEN = 1;

/** The summary in view, and a notice in place of the span. It reads no message, so none can make it fail. */
export function writeCompactionUnread({ branch }: Thread, cut: Cut): Omit<FinishedSummary, "taskId"> {
  const { summary = "", details } = branch.compaction?.entry ?? {};
  const fits = (branch.compaction?.tokens ?? 0) <= cut.summaryTokens;
  const earlier = fits ? summary : clipText(summary, cut.summaryTokens * CHARACTERS_PER_TOKEN, () => "\n…\n");
  return {
    cut,
    summary: earlier.endsWith(NOTICE) ? earlier : `${earlier}\n\n${NOTICE}`.trimStart(),
    details: {
      ...summaryDetails({ method: "extractive" }, readFileLists(details, earlier)),
      parts: storedParts(details),
    },
    durationMs: 0,
  };
}
