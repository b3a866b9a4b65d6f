import { appraise } from "../decide/commit-summary.ts";
import type { Decision } from "../decide/decision.ts";
import { requestDraft } from "../decide/drafts.ts";
import { cutAt } from "../decide/plan-cut.ts";
import { isOverLimit, roomOf } from "../decide/room.ts";
import type { Thread } from "../decide/thread.ts";
import type { LoggedEntry } from "../log/events.ts";
import type { Cut } from "../log/work.ts";
import { sumTokens } from "../view/project-path.ts";
import { commitFold } from "./commit-fold.ts";
import { carriedSince, foldableOf, isFoldDue, LEAST_GAIN_TOKENS } from "./fold-timing.ts";
import { foldedSummaryOf } from "./folded-summary-of.ts";
import { planFold, type PlannedFold } from "./plan-fold.ts";
import { nextKeepFactor } from "./refetching.ts";

/** The kept part may grow to this share of the room, however much the agent fetches again. */
const MOST_KEPT_SHARE = 0.5;

/** Folds if that now pays, or if the context is over the limit and a fold is enough. Says whether it did. */
export function foldIfDue(decision: Decision): boolean {
  const { settings, state } = decision;
  if (!settings.folds || settings.limit === null) return false;
  const room = roomOf(decision);
  const isOver = isOverLimit(decision);
  // These read no entry. A trimmed history that fits is its own context, and gains nothing from a fold.
  if (!isOver && (state.trim || state.totals.tokens < room.keep + LEAST_GAIN_TOKENS / decision.gauge.ratio))
    return false;
  if (decision.ask({ type: "fold" }) !== "accept") return false;
  if (state.work && !state.work.task!.cut!.forJournal) return false;

  const { messages, compaction } = decision.branch;
  const keepFor = (factor: number): number =>
    Math.max(room.keep, Math.min(factor * room.keep, MOST_KEPT_SHARE * room.total));
  const carried = carriedSince(decision, keepFor(isOver ? 1 : (compaction?.fold?.keepFactor ?? 1)));
  if (isOver) {
    // A draft that was written for this moment says more than a journal would.
    if (state.draft && !state.draft.cut.forJournal) return false;
    return carried.gain * decision.gauge.ratio >= LEAST_GAIN_TOKENS && tryFold(decision, room.keep, 1);
  }
  // After a reply no call is about to be made, and the next request may find the cache expired.
  if (messages.at(-1)?.role === "assistant" || !isFoldDue(decision, carried)) return false;
  const keepFactor = nextKeepFactor(decision);
  return tryFold(decision, keepFor(keepFactor), keepFactor);
}

/** Whether a fold is likely to be enough when the context reaches the limit, so that no draft is needed for that. */
export function expectsFold(thread: Thread): boolean {
  if (!thread.settings.folds) return false;
  const { messages, compaction } = thread.branch;
  const room = roomOf(thread);
  const span = room.total - room.keep - (compaction?.tokens ?? 0);
  const gain =
    (span * messages.reduce((sum, stored) => sum + foldableOf(stored), 0)) / Math.max(1, sumTokens(messages));
  return gain * thread.gauge.ratio >= 1.5 * LEAST_GAIN_TOKENS && span - gain <= room.summary;
}

function tryFold(decision: Decision, keep: number, keepFactor: number): boolean {
  const planned = planFold(decision, keep);
  if (!planned) return false;
  const isOver = isOverLimit(decision);
  const folded = planned.losesAttachment ? undefined : foldedSummaryOf(decision, planned);
  if (!folded || (folded.dropsWords && decision.deps.hasSummarizerModel && !(isOver && wordsFit(planned)))) {
    // The next fold commits a model's summary of this span, and then loses nothing.
    if (!isOver) requestSummary(decision, cutAt(decision, firstKeptOf(decision, planned.cut)));
    return false;
  }

  const appraisal = appraise(decision, { summary: folded.summary, cut: planned.cut });
  const gain = (appraisal.replacedTokens - appraisal.summaryTokens) * decision.gauge.ratio;
  if (!appraisal.fits || gain < LEAST_GAIN_TOKENS) return false;
  commitFold(decision, planned, folded, { keepFactor, estimatedTokensAfter: appraisal.estimatedTokensAfter });
  if (folded.needsNotes) {
    const cut = cutAt(decision, firstKeptOf(decision, planned.cut));
    requestSummary(decision, {
      ...cut,
      forJournal: { plannedAt: decision.session.version, tokensInView: appraisal.summaryTokens },
    });
  }
  return true;
}

/** At the limit, older words may give way rather than have the agent wait, as long as this span's own fit. */
function wordsFit({ span, cut }: PlannedFold): boolean {
  return span.reduce((sum, stored) => sum + stored.tokens - foldableOf(stored), 0) <= cut.summaryTokens;
}

const firstKeptOf = ({ branch }: Thread, { keptFrom }: Cut): LoggedEntry =>
  branch.path.find(({ position }) => position === keptFrom)!;

function requestSummary(decision: Decision, cut: Cut): void {
  if (decision.deps.hasSummarizerModel && decision.ask({ type: "check", pressure: "near" }) === "startDraft")
    requestDraft(decision, cut);
}
