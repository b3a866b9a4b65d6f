import type { SchemaName } from "./operation-schemas.ts";
import type { SessionService } from "./session-service.ts";

/**
 * A method of `SessionService`, and the route that it is served on. The method's arguments are the path's
 * parameters, then the query or body if there is one, then options. Schemas are given by name, so that the client
 * can read this table without loading zod.
 */
export interface Operation<Request = unknown, Answer = unknown> {
  method: "GET" | "POST" | "PUT" | "DELETE";
  path: string;
  summary: string;
  description?: string;
  query?: SchemaName;
  body?: SchemaName<Request>;
  /** Without one, the route answers 204. */
  answer?: SchemaName<Answer>;
  /** The server may hold the request, and stops waiting if the caller leaves. */
  waits?: "upToMaxWaitMs" | "untilDone";
  /** Whether sending this request twice does no harm. Default: true, except for `POST`. */
  repeatable?(request: Request): boolean;
}

/** The three that stream are not JSON calls, and are written by hand. */
export type OperationName = Exclude<keyof SessionService, "events" | "export" | "import">;

type RequestIn<Args> = Args extends [string, ...infer Rest]
  ? RequestIn<Rest>
  : Args extends [(infer First)?, ...unknown[]]
    ? First
    : never;
type OperationTable = {
  [Name in OperationName]: Operation<
    RequestIn<Parameters<SessionService[Name]>>,
    Awaited<ReturnType<SessionService[Name]>>
  >;
};

export const SESSION_PATH = "/v1/sessions/:id";

const OPERATIONS: OperationTable = {
  list: {
    method: "GET",
    path: "/v1/sessions",
    summary: "List sessions, the last created first",
    description:
      "Filter by metadata with `metadata.KEY=VALUE`. With `condition` or `order=active`, a page may be short before the last.",
    query: "listQuerySchema",
    answer: "sessionPageSchema",
  },
  configure: {
    method: "PUT",
    path: SESSION_PATH,
    summary: "Create or update a session",
    body: "configureRequestSchema",
    answer: "sessionStatusSchema",
  },
  status: {
    method: "GET",
    path: SESSION_PATH,
    summary: "Read a session's state",
    answer: "sessionStatusSchema",
  },
  delete: { method: "DELETE", path: SESSION_PATH, summary: "Erase a session and all derived from it" },
  usage: {
    method: "GET",
    path: "/v1/usage",
    summary: "Read the tenant's totals, and its usage by day and model",
    query: "usageQuerySchema",
    answer: "usageReportSchema",
  },
  cost: {
    method: "GET",
    path: `${SESSION_PATH}/cost`,
    summary: "Read what a session has cost, and would have cost without Turnfold",
    answer: "sessionCostSchema",
  },
  append: {
    method: "POST",
    path: `${SESSION_PATH}/messages`,
    summary: "Append messages",
    description: "With an `Idempotency-Key` header, a repeated request is stored once.",
    body: "appendRequestSchema",
    answer: "appendResultSchema",
    // The client always sends that header.
    repeatable: () => true,
  },
  context: {
    method: "GET",
    path: `${SESSION_PATH}/context`,
    summary: "Read the context to send to the model",
    query: "contextQuerySchema",
    answer: "contextSchema",
    waits: "upToMaxWaitMs",
  },
  sync: {
    method: "POST",
    path: `${SESSION_PATH}/context`,
    summary: "Send the whole history and get the context",
    query: "contextQuerySchema",
    body: "syncRequestSchema",
    answer: "contextOrPlanSchema",
    waits: "upToMaxWaitMs",
    repeatable: () => true,
  },
  compact: {
    method: "POST",
    path: `${SESSION_PATH}/compact`,
    summary: "Compact now, and wait for the result",
    body: "compactRequestSchema",
    answer: "compactionResultSchema",
    waits: "untilDone",
    repeatable: ({ dryRun }) => dryRun === true,
  },
  undo: {
    method: "POST",
    path: `${SESSION_PATH}/undo`,
    summary: "Take back the newest summary, and keep the messages since",
    answer: "sessionStatusSchema",
  },
  redact: {
    method: "POST",
    path: `${SESSION_PATH}/redact`,
    summary: "Erase a text from the session, and from all that is sent to it later",
    body: "redactRequestSchema",
    answer: "redactResultSchema",
    waits: "untilDone",
  },
  abort: {
    method: "POST",
    path: `${SESSION_PATH}/abort`,
    summary: "Stop what is running",
    answer: "abortResultSchema",
  },
  resume: {
    method: "POST",
    path: `${SESSION_PATH}/resume`,
    summary: "End a pause of automatic compaction",
    answer: "sessionStatusSchema",
    repeatable: () => true,
  },
  overflow: {
    method: "POST",
    path: `${SESSION_PATH}/overflow`,
    summary: "Report a provider's rejection, and compact if it was an overflow",
    body: "overflowRequestSchema",
    answer: "overflowResultSchema",
    waits: "upToMaxWaitMs",
    // With its context's version, a repeated overflow is seen to be stale and does not shrink harder.
    repeatable: ({ contextVersion }) => contextVersion !== undefined,
  },
  navigate: {
    method: "POST",
    path: `${SESSION_PATH}/navigate`,
    summary: "Move to another entry, with or without a branch summary",
    body: "navigateRequestSchema",
    answer: "navigateResultSchema",
    waits: "untilDone",
  },
  label: {
    method: "POST",
    path: `${SESSION_PATH}/labels`,
    summary: "Set or clear an entry's label",
    body: "labelRequestSchema",
    answer: "entrySchema",
  },
  entries: {
    method: "GET",
    path: `${SESSION_PATH}/entries`,
    summary: "List the entries of all branches, oldest first",
    query: "entriesQuerySchema",
    answer: "entryPageSchema",
  },
  entry: {
    method: "GET",
    path: `${SESSION_PATH}/entries/:entryId`,
    summary: "Read one entry, whole",
    answer: "entrySchema",
  },
  entryText: {
    method: "GET",
    path: `${SESSION_PATH}/entries/:entryId/text`,
    summary: "Read one entry as text, a page at a time",
    query: "entryTextQuerySchema",
    answer: "entryTextSchema",
  },
  recall: {
    method: "GET",
    path: `${SESSION_PATH}/recall`,
    summary: "Search the current branch, compacted parts included",
    query: "recallQuerySchema",
    answer: "recallResultSchema",
  },
};

export const operations = Object.entries(OPERATIONS) as Array<[OperationName, Operation]>;

/** The names of the path's parameters, in order. */
export function pathParameters({ path }: Operation): string[] {
  return path.split("/").flatMap((segment) => (segment.startsWith(":") ? [segment.slice(1)] : []));
}

/** A method as code that serves the whole table sees it. */
export type OperationMethod = (...args: unknown[]) => Promise<unknown>;

/** Builds one method for each operation. */
export function methodsFrom(
  build: (operation: Operation, name: OperationName) => OperationMethod,
): Pick<SessionService, OperationName> {
  const methods = operations.map(([name, operation]) => [name, build(operation, name)]);
  return Object.fromEntries(methods) as Pick<SessionService, OperationName>;
}
