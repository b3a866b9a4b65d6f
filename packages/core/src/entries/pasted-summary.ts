import type { Format } from "../format.ts";
import type { BranchMessage } from "../view/project-path.ts";
import { proseOf } from "./view-text.ts";

const MARK = "\u0000";

/**
 * The text of a summary that opens a session as a plain message, because the history was compacted elsewhere:
 * by the command, or in a session that has expired.
 */
export function pastedSummary(first: BranchMessage | undefined, format: Format): string | undefined {
  if (first?.logged.depth !== 1) return undefined;
  const sample = format.view(
    format.summaryMessage({ kind: "compaction", text: MARK, firstKeptEntryId: MARK, timestamp: 0 }),
  );
  const [leadIn = "", afterId = ""] = proseOf(sample).split(MARK);
  const prose = proseOf(format.view(first.whole));
  const isSummary = leadIn ? prose.startsWith(leadIn) : first.whole.role === "compactionSummary";
  return isSummary ? prose.slice(prose.indexOf(afterId, leadIn.length) + afterId.length) : undefined;
}
