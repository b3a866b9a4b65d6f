// Every type named here is public: the client and the in-process library export them all.
export { type Identity, identitySchema, loginRequestSchema } from "./access.ts";
export {
  type Block,
  type BranchQuery,
  type CompactionMark,
  type DisplayPart,
  type FleetPage,
  fleetPageSchema,
  type FleetQuery,
  fleetQuerySchema,
  type ModelViewItem,
  type ModelViewPage,
  modelViewPageSchema,
  type ModelViewQuery,
  modelViewQuerySchema,
  type Overview,
  overviewSchema,
  type SessionCounts,
  type TimelineEntry,
  type TimelinePage,
  timelinePageSchema,
  timelineQuerySchema,
  type TranscriptEntry,
  type TranscriptPage,
  transcriptPageSchema,
  transcriptQuerySchema,
  type TreeEntry,
  type TreePage,
  treePageSchema,
  type TreeQuery,
  treeQuerySchema,
} from "./dashboard.ts";
export {
  type Clipping,
  type Entry,
  entrySchema,
  type FormatName,
  formatNameSchema,
  type Message,
  type SummaryDetails,
  summaryDetailsSchema,
  type SummaryUsage,
} from "./entries.ts";
export { type ErrorCode, messageOf, operatorMessageOf, TurnfoldError } from "./errors.ts";
export type { PositionedEvent, SessionEvent } from "./events.ts";
export type { ModelFacts, Prices } from "./model-facts.ts";
export { parseOrRefuse } from "./parse.ts";
export { type AgentCommand, agentCommandSchema, type AgentState, agentStateSchema } from "./pi-web.ts";
export {
  type AppendRequest,
  type CompactRequest,
  type Condition,
  conditionSchema,
  type ConfigureRequest,
  configureRequestSchema,
  type ContextQuery,
  type EntriesQuery,
  type EntryTextQuery,
  type LabelRequest,
  type ListQuery,
  type NavigateRequest,
  type OverflowRequest,
  type ProviderError,
  type RecallQuery,
  sessionIdSchema,
  type SyncRequest,
} from "./requests.ts";
export {
  type AbortResult,
  type AppendResult,
  appendResultSchema,
  type CompactionResult,
  compactionResultSchema,
  type Context,
  type ContextPlan,
  type PlanChanges,
  contextPlanSchema,
  contextSchema,
  type EntryPage,
  entryPageSchema,
  type EntryText,
  errorBodySchema,
  type ErrorKind,
  type FailureKind,
  type NavigateResult,
  type OverflowResult,
  type Reason,
  type RecallResult,
  type SessionPage,
  type SessionStatus,
  sessionStatusSchema,
  type TenantUsage,
  tenantUsageSchema,
  type Warning,
} from "./responses.ts";
export type { CallOptions, SessionService } from "./session-service.ts";
export { type Settings, settingsSchema } from "./settings.ts";
export { readFileLists, tidyFileLists } from "./summary-text/file-lists.ts";
export {
  NO_SUMMARY,
  parseCompactionSummary,
  type FileLists,
  type ParsedSummary,
} from "./summary-text/parse-compaction-summary.ts";
export { splitSummary } from "./summary-text/split-summary.ts";
export { escapeSummaryTags, taggedLines } from "./summary-text/tagged-lines.ts";
export {
  type CreatedKey,
  createdKeySchema,
  HIDDEN_SECRET,
  type KeyInfo,
  keyInfoSchema,
  type KeyList,
  keyListSchema,
  type KeyOwner,
  keyOwnerSchema,
  type TenantBody,
  tenantBodySchema,
  type TenantList,
  tenantListSchema,
  tenantNameSchema,
} from "./tenants.ts";
export {
  type Cost,
  type SessionCost,
  type UsageDay,
  type UsageQuery,
  usageQuerySchema,
  type UsageReport,
} from "./usage.ts";
export type {
  FilePart,
  GenericMessage,
  ImagePart,
  MessageView,
  OtherPart,
  Part,
  ReasoningPart,
  Role,
  TextPart,
  ToolCallPart,
  ToolResultPart,
} from "./view.ts";

export { messageSchema } from "./entries.ts";
export { recallQuerySchema } from "./requests.ts";
