export { agentStateOf, runAgentCommand } from "./agent-commands.ts";
export { assertRequestSize } from "./commands/check-input.ts";
export { type Config, DEFAULT_LIMITS, DEFAULT_TENANT, type Limits } from "./config.ts";
export { createEngine, type Engine, type EngineOptions, type TenantAccess } from "./create-engine.ts";
export type { Extension, ExtensionModule, HookContext, HookEvents } from "./hooks/hook-types.ts";
export { Hooks } from "./hooks/hooks.ts";
export { type SeenJob, tallyJobs } from "./jobs/tally-jobs.ts";
export { loadConfigFile, loadHooks } from "./load-config.ts";
export type { PositionedLogEvent } from "./log/read-events.ts";
export type { SessionReader } from "./log/session-reader.ts";
export { BYTES_PER_VALUE } from "./memory.ts";
export { LARGE_BYTES, type MemoryClaim, REQUEST_MEMORY } from "./memory-share.ts";
export { parseConfig } from "./parse-config.ts";
export type { ConsumeOptions, Consumer, Job, JobHandler, JobQueue, QueueStats } from "./ports/job-queue.ts";
export type { Observation, Observer } from "./ports/observer.ts";
export type {
  ListedSession,
  ListOrder,
  LogSlice,
  LogWrite,
  PageSize,
  ReplacementWrite,
  SessionKey,
  SessionLog,
  SessionRef,
} from "./ports/session-log.ts";
export type {
  CheckOptions,
  Counters,
  KeyRecord,
  KeyStore,
  Storage,
  Store,
  TenantStore,
} from "./ports/store.ts";
export type { TracedWork, Tracer } from "./ports/tracer.ts";
export { UNNAMED_PREFIX } from "./redact/redaction-news.ts";
export type { Environment } from "./resolve-endpoint.ts";
export type { Upstream, UpstreamApi } from "./upstreams.ts";
export { METERED_MARK } from "./usage/call-report.ts";
export { readTimeline, readTranscript } from "./views/branch-views.ts";
export { readFleet } from "./views/read-fleet.ts";
export { readModelView } from "./views/read-model-view.ts";
export { readOverview } from "./views/read-overview.ts";
export { readPlace } from "./views/read-place.ts";
export { readTree } from "./views/read-tree.ts";
export { readSentText, searchSentText } from "./views/sent-text.ts";
