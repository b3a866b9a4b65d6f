import type { Decision } from "../decide/decision.ts";
import { dropDraft } from "../decide/drafts.ts";
import { handleBefore } from "../decide/has-recall.ts";
import { originalIdOf } from "../log/events.ts";
import { leftOutOf, promptCheckpoint } from "../view/compaction-fields.ts";
import { sourceOf } from "../view/standing-compactions.ts";
import type { FoldedSummary } from "./fold-writer.ts";
import type { PlannedFold } from "./plan-fold.ts";
import { foldedOutputs } from "./refetching.ts";

/** A draft outlives this many folds. */
const REMEMBERED_FOLDS = 16;

/** A whole compaction, from its start to its end, in one write. It leaves a draft that is being written running. */
export function commitFold(
  decision: Decision,
  { cut, span, draft }: PlannedFold,
  { summary, details }: FoldedSummary,
  { keepFactor, estimatedTokensAfter }: { keepFactor: number; estimatedTokensAfter: number },
): void {
  const { branch, deps, now, gauge, settings } = decision;
  const { compaction } = branch;
  const extended =
    compaction && !draft ? [...(compaction.fold?.extended ?? []), originalIdOf(compaction)] : [];
  const fold = {
    extended: extended.slice(-REMEMBERED_FOLDS),
    ...(compaction && !draft && { source: sourceOf(compaction) }),
    keepFactor,
    outputs: foldedOutputs(decision, span),
  };
  const run = { id: deps.newId(), reason: "threshold", startedAt: now } as const;
  const draftHit = draft !== undefined;

  if (draft) dropDraft(decision, "committed");
  decision.record({ type: "compaction_started", run: { ...run, guarded: false, rounds: 0 }, isFold: true });
  const { position } = decision.appendEntry(
    {
      type: "compaction",
      summary,
      firstKeptEntryId: cut.firstKeptEntryId,
      tokensBefore: gauge.tokens,
      details: {
        ...details,
        method: "fold",
        reason: run.reason,
        fromDraft: draftHit,
        ...(draft && { model: draft.details.model, tokensSpent: draft.details.tokensSpent }),
        keepRecentTokens: settings.keepRecentTokens,
        estimatedTokensAfter,
      },
      ...(draft?.usage && { usage: draft.usage }),
      ...handleBefore(decision, cut),
      ...promptCheckpoint(decision),
    },
    { ...leftOutOf(branch, cut), fold },
  );
  decision.record({ type: "context_reset", totals: decision.measure(), unasked: true });
  const ending = { outcome: "committed", entryPosition: position, draftHit, willRetry: false } as const;
  decision.record({
    type: "compaction_ended",
    run,
    ...ending,
    notify: deps.hooks.afterCompact,
    isFold: true,
  });
}
