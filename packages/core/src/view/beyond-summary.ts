import type { Message, Warning } from "@turnfold/protocol";
import { attachmentsIn, holdsUnknownContent } from "../entries/find-parts.ts";
import type { Format } from "../format.ts";
import type { EntryAppended } from "../log/events.ts";
import type { BranchMessage } from "./project-path.ts";
import type { ViewedBranch } from "./viewed-branch.ts";

/** The changes to tools and options that must outlast a summary of the span, and of the summary before it. */
export function carriedPast(
  { compaction }: ViewedBranch,
  span: readonly BranchMessage[],
  format: Format,
): Message[] {
  return format.carryOver?.([...(compaction?.carriedOver ?? []), ...span.map(({ whole }) => whole)]) ?? [];
}

/** A compaction's record of what its text cannot hold: what is carried over, and what is lost. */
export function beyondSummary(
  branch: ViewedBranch,
  span: readonly BranchMessage[],
  format: Format,
): Pick<EntryAppended, "carriedOver" | "warnings"> {
  const carriedOver = carriedPast(branch, span, format);
  const warnings = new Set<Warning>(branch.compaction?.warnings);
  for (const { whole, role } of span) {
    const { parts, unsent } = format.view(whole);
    // A message that keeps the role `system` is folded into the prompt.
    if (unsent || role === "system") continue;
    if (attachmentsIn(parts).length > 0) warnings.add("attachments_removed");
    if (
      format.holdsCompaction?.(whole) ||
      (holdsUnknownContent(parts) && !format.carryOver?.([whole]).length)
    )
      warnings.add("unknown_content_removed");
  }
  return {
    ...(carriedOver.length > 0 && { carriedOver }),
    ...(warnings.size > 0 && { warnings: [...warnings] }),
  };
}
