export type * from "@turnfold/protocol";
export { TurnfoldError } from "@turnfold/protocol/errors";
export type { AgentAnswers } from "./agent-commands.ts";
export { type Client, createClient } from "./create-client.ts";
export { TurnfoldConnectionError } from "./http/connection-error.ts";
export type { LiveEvent } from "./http/follow-events.ts";
export { pathSegment, sessionPath } from "./http/path-segment.ts";
export type { ClientOptions, RequestOptions } from "./http/transport.ts";
export type { Sessions } from "./sessions.ts";
export { LargeInteger } from "@turnfold/protocol/json";
export { parseCompactionSummary } from "@turnfold/protocol/parse-compaction-summary";
export type { MessageCodec } from "./keeper/codec.ts";
export { createContextKeeper } from "./keeper/create-context-keeper.ts";
export type {
  ContextKeeper,
  KeeperOptions,
  PreparedContext,
  SessionOptions,
  Step,
} from "./keeper/keeper-types.ts";
export {
  createRecallTool,
  RECALL_DEFINITION,
  type RecallInput,
  type RecallTool,
} from "./keeper/recall-tool.ts";
