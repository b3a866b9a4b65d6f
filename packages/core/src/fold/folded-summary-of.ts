import { hasRecall } from "../decide/has-recall.ts";
import type { Thread } from "../decide/thread.ts";
import { pastedSummary } from "../entries/pasted-summary.ts";
import { editedEntryIds, spanMessageOf } from "../view/project-path.ts";
import { cutOfCompaction } from "../view/viewed-branch.ts";
import type { FoldedSummary, FoldSources } from "./fold-writer.ts";
import type { PlannedFold } from "./plan-fold.ts";

/** A fold is optional, so one that cannot be written does not fail the write. A job takes the span later. */
export function foldedSummaryOf(thread: Thread, planned: PlannedFold): FoldedSummary | undefined {
  const sources = sourcesOf(thread, planned);
  try {
    return thread.deps.writeFold(sources);
  } catch {
    return undefined;
  }
}

function sourcesOf(thread: Thread, { cut, span, kept, draft }: PlannedFold): FoldSources {
  const { branch, format, deps, settings, state } = thread;
  const { compaction, path } = branch;
  const first = span.find(({ role }) => role !== "system");
  const pasted = compaction ? undefined : pastedSummary(first, format);
  const fromPasted =
    pasted === undefined ? undefined : { summary: pasted, cut: { keptFrom: first!.logged.position + 1 } };
  const passed = fromPasted ? span.filter((stored) => stored !== first) : span;
  return {
    previous: compaction ? { ...compaction.entry, cut: cutOfCompaction(compaction, path) } : fromPasted,
    draft,
    span: passed.map((stored) => spanMessageOf(stored, format)),
    kept: kept.map((stored) => spanMessageOf(stored, format)),
    editedEntryIds: editedEntryIds(path),
    maxTokens: cut.summaryTokens,
    hasRecall: hasRecall(state.config),
    fileTools: settings.fileTools,
    countText: deps.countText,
  };
}
