export type * from "@turnfold/protocol";
export { TurnfoldError } from "@turnfold/protocol/errors";
export type * from "./agent-commands.ts";
export { type Client, createClient } from "./create-client.ts";
export { TurnfoldConnectionError } from "./http/connection-error.ts";
export type { LiveEvent } from "./http/follow-events.ts";
export { pathSegment, sessionPath } from "./http/path-segment.ts";
export type { ClientOptions, RequestOptions } from "./http/transport.ts";
export type { Sessions } from "./sessions.ts";
