export { priceCall, priceUnchangedCall } from "./cost/price-call.ts";
export { addTallies, type BilledTokens, costOf, type Tally, tallyOfCall } from "./cost/tally.ts";
export { microdollarsFor, pricesFor, type Tariff, tariffOf } from "./cost/tariff.ts";
export { ESTIMATE_METHOD } from "./cost/without-turnfold.ts";
export { chooseCut } from "./cut/choose-cut.ts";
export { findCutPoints, opensTurn } from "./cut/cut-points.ts";
export type { NewMessage } from "./decide/append-messages.ts";
export { type AttemptFailure, type AttemptId, isCurrentAttempt } from "./decide/attempts.ts";
export { appraise } from "./decide/commit-summary.ts";
export { assertSizes, countPromptPart, PROMPT_PARTS } from "./decide/configure.ts";
export { type Answer, type Command, type CommandType, decide, type Decided } from "./decide/decide.ts";
export { hasRecall, isRecallName } from "./decide/has-recall.ts";
export { idsReferredBy, type ImportInput } from "./decide/import-entries.ts";
export type { BranchSummary } from "./decide/navigate.ts";
export { cutAtEntry, planCut } from "./decide/plan-cut.ts";
export type { Served } from "./decide/read-context.ts";
export { assertMayRedact, HOLD_MS, isHeld, MOST_REDACTIONS } from "./decide/redact.ts";
export { type CallReport, threadServing } from "./decide/report-usage.ts";
export { planManualCut } from "./decide/start-compaction.ts";
export { statusOfState } from "./decide/status-of.ts";
export { Thread } from "./decide/thread.ts";
export { MOST_UNDOS } from "./decide/undo.ts";
export type { Operation, Patience, Wait } from "./decide/waiting.ts";
export type { Dependencies, HookPresence } from "./dependencies.ts";
export { clipText } from "./entries/clip-text.ts";
export { describeEntry, measureView, storedRole } from "./entries/describe-entry.ts";
export { isEncoded } from "./entries/encoded-data.ts";
export { messageOfEntry, viewOfEntry } from "./entries/entry-message.ts";
export {
  type BranchSummaryEntry,
  type CompactionEntry,
  type ContextEditEntry,
  isBranchSummary,
  isCompaction,
  isContextEdit,
  isMessage,
  type MessageEntry,
} from "./entries/entry-types.ts";
export { attachmentsIn, innerParts } from "./entries/find-parts.ts";
export { withNewHandle } from "./entries/handles-in-text.ts";
export { pastedSummary } from "./entries/pasted-summary.ts";
export { sizeOfJson } from "./entries/size-of-json.ts";
export type { SpanMessage } from "./entries/span-message.ts";
export { isKeptFromModel, proseOf, textOf } from "./entries/view-text.ts";
export type { FoldedSummary, FoldSources, FoldWriter, StoredSummary } from "./fold/fold-writer.ts";
export {
  BRIDGE_TEXT,
  type Format,
  type MediaPart,
  MISSING_RESULT_TEXT,
  type ModelRules,
  OPENING_TEXT,
  type Repair,
  type Replacement,
  type ReportedUsage,
  type Shortening,
} from "./format.ts";
export { bestMatch, matchOf, type ThreadMatch } from "./history/best-match.ts";
export { MOST_THREADS } from "./history/choose-thread.ts";
export { extendChain, fingerprintOf, isPlaceholderMessage, spellingOf } from "./history/fingerprint.ts";
export type { HistoryWait } from "./history/follow-history.ts";
export type { Prompt } from "./history/other-prompt.ts";
export {
  newestRevisions,
  type OutlineEntry,
  outlineEntryOf,
  type StoredMessage,
  storedMessagesOf,
} from "./history/outline.ts";
export {
  type Attachment,
  type Cursor,
  parseCursor,
  type SentHistory,
  type SentMessage,
  unknownCursor,
} from "./history/sent-history.ts";
export {
  type CompactionEnded,
  type ConfigChanges,
  type EntryAppended,
  type Failure,
  LOG_FORMAT_VERSION,
  type LogEvent,
  type LoggedEntry,
  type NavigationEnded,
} from "./log/events.ts";
export { EMPTY_STATE, evolve } from "./log/evolve.ts";
export { INDEX_MARK, indexKey, indexKeysOf, rebuiltIndexKeys } from "./log/index-keys.ts";
export {
  type Leaf,
  leafAt,
  mainThreadOf,
  modelOf,
  type Redaction,
  ROOT,
  type SessionState,
  type ThreadState,
  threadWithId,
} from "./log/state.ts";
export { fingerprintOfEntry, storedFormOf, upgradeEvent } from "./log/upgrade-event.ts";
export {
  type Cut,
  type FinishedSummary,
  type Navigation,
  operationIdOf,
  runOf,
  type Task,
} from "./log/work.ts";
export { asText, type CountText, countView, IMAGE_TOKENS } from "./tokens/count-view.ts";
export { overridePrices } from "./tokens/override-prices.ts";
export { type ResolvedSettings, resolveSettings } from "./tokens/resolve-settings.ts";
export { promptCheckpoint } from "./view/compaction-fields.ts";
export { cutOnBranch, splitAtCut } from "./view/cut-on-branch.ts";
export {
  type BranchMessage,
  editedEntryIds,
  type Path,
  projectPath,
  spanMessageOf,
  sumTokens,
} from "./view/project-path.ts";
export { render, renderOptionsOf, type Slot } from "./view/render.ts";
export {
  isDegraded,
  isLoggedCompaction,
  isStopgap,
  type LoggedCompaction,
  standingCompactions,
  summarizes,
  wasUndone,
} from "./view/standing-compactions.ts";
export { cutOfCompaction, isAhead, viewBranch, type ViewedBranch } from "./view/viewed-branch.ts";
export { type PathQuery, walkPath } from "./view/walk-path.ts";
export { perObject } from "./per-object.ts";
