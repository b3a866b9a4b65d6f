import type { CallOptions, SessionStatus, UsageQuery } from "@turnfold/protocol";
import { methodsFrom } from "@turnfold/protocol/operations";
import { type Admin, createAdmin } from "./admin.ts";
import { callOperation, SUMMARY_WAIT_MS } from "./http/call-operation.ts";
import { followEvents, type LiveEvent } from "./http/follow-events.ts";
import { pathSegment, sessionPath } from "./http/path-segment.ts";
import { readText, wholeLines } from "./http/read-text.ts";
import { type ClientOptions, createTransport, type Method, type RequestOptions } from "./http/transport.ts";
import { stateOf } from "./keeper/client-state.ts";
import type { Sessions } from "./sessions.ts";

export interface Client extends Sessions, Admin {
  /** Resumes by itself when the connection drops, and keeps `isCompacting` right. */
  events(id: string, options?: CallOptions & { after?: number }): Promise<AsyncIterable<LiveEvent>>;
  /** The `days` of `usage`, as CSV. */
  usageCsv(query?: UsageQuery): Promise<string>;
  /** A `Blob` or `File` is sent as its bytes, so that the server can refuse what is not UTF-8. */
  import(id: string, jsonl: Blob | AsyncIterable<string> | Iterable<string>): Promise<SessionStatus>;
  /** Calls any other route, such as `/v1/me`, with the same key, errors and retries. */
  request<Answer>(method: Method, path: string, options?: RequestOptions): Promise<Answer>;
}

export function createClient(options: ClientOptions): Client {
  const transport = createTransport(options);
  const methods = methodsFrom((operation) => callOperation(transport, operation));
  const client: Client = {
    ...methods,
    ...createAdmin(transport),
    request: (method, path, how) => transport.request(method, path, how),
    list: ({ metadata = {}, ...query } = {}) => {
      const filters = Object.entries(metadata).map(([key, value]) => [`metadata.${key}`, value]);
      return methods.list({ ...query, ...Object.fromEntries(filters) });
    },
    append: (id, body, { idempotencyKey = randomKey() } = {}) => methods.append(id, body, { idempotencyKey }),
    sync: methods.sync as Sessions["sync"],
    undo: (id) => methods.undo(id).finally(() => stateOf(client).memory.forget(id)),
    usageCsv: async (query) => new Response(await transport.open("/v1/usage.csv", { query })).text(),
    events: (id, how = {}) => followEvents(transport, id, how),
    export: async (id, query) =>
      wholeLines(readText(await transport.open(`${sessionPath(id)}/export`, { query }))),
    import: async (id, jsonl) => {
      const text = jsonl instanceof Blob ? jsonl : await joined(jsonl);
      const headers = { "content-type": "application/x-ndjson" };
      return transport.request("POST", `${sessionPath(id)}/import`, {
        text,
        headers,
        waitMs: SUMMARY_WAIT_MS,
      });
    },
    sendAgentCommand: async (sessionId, body, how) => {
      const repeatable = body.type === "get_state" || body.type === "set_auto_compaction";
      const path = `/api/agent/${pathSegment(sessionId)}`;
      const call = { body, repeatable, signal: how?.signal, waitMs: repeatable ? 0 : SUMMARY_WAIT_MS };
      return (await transport.request<{ data: never }>("POST", path, call)).data;
    },
  };
  return client;
}

/** Browsers cannot stream a request over HTTP/1.1. */
async function joined(chunks: AsyncIterable<string> | Iterable<string>): Promise<string> {
  let text = "";
  for await (const chunk of typeof chunks === "string" ? [chunks] : chunks) text += chunk;
  return text;
}

/** Browsers offer `crypto.randomUUID` on secure pages only. */
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
