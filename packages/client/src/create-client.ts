import type { CallOptions, SyncRequest } from "@turnfold/protocol";
import { followEvents, type LiveEvent } from "./http/follow-events.ts";
import { pathSegment, sessionPath } from "./http/path-segment.ts";
import { readText, wholeLines } from "./http/read-text.ts";
import { type ClientOptions, createTransport, type Method, type RequestOptions } from "./http/transport.ts";
import type { Sessions } from "./sessions.ts";

/** The longest that the server lets a read wait for a summary. */
const SUMMARY_WAIT_MS = 600_000;

export interface Client extends Sessions {
  /** Resumes by itself when the connection drops, and keeps `isCompacting` right. */
  events(id: string, options?: CallOptions & { after?: number }): Promise<AsyncIterable<LiveEvent>>;
  /** Calls any other route, such as `/v1/me`, with the same key, errors and retries. */
  request<Answer>(method: Method, path: string, options?: RequestOptions): Promise<Answer>;
}

export function createClient(options: ClientOptions): Client {
  const transport = createTransport(options);

  /** Asynchronous, so that a bad id rejects rather than throws. */
  async function call<Answer>(
    method: Method,
    id: string,
    route: string,
    how?: RequestOptions,
  ): Promise<Answer> {
    return transport.request(method, sessionPath(id) + route, how);
  }

  function waiting(callOptions?: CallOptions, maxWaitMs = SUMMARY_WAIT_MS): RequestOptions {
    return { signal: callOptions?.signal, waitMs: maxWaitMs };
  }

  return {
    request: (method, path, how) => transport.request(method, path, how),
    list: ({ metadata = {}, ...query } = {}) => {
      const filters = Object.entries(metadata).map(([key, value]) => [`metadata.${key}`, value]);
      return transport.request("GET", "/v1/sessions", {
        query: { ...query, ...Object.fromEntries(filters) },
      });
    },
    usage: () => transport.request("GET", "/v1/usage"),
    configure: (id, body) => call("PUT", id, "", { body }),
    status: (id, how) => call("GET", id, "", { signal: how?.signal }),
    delete: (id) => call("DELETE", id, ""),
    append: (id, body, { idempotencyKey = randomKey() } = {}) =>
      call("POST", id, "/messages", {
        body,
        headers: { "idempotency-key": idempotencyKey },
        repeatable: true,
      }),
    context: (id, query, how) => call("GET", id, "/context", { query, ...waiting(how, query?.maxWaitMs) }),
    sync: (id: string, body: SyncRequest, how?: CallOptions) =>
      call<never>("POST", id, "/context", { body, repeatable: true, ...waiting(how, body.maxWaitMs) }),
    compact: (id, body = {}, how) =>
      call("POST", id, "/compact", { body, repeatable: body.dryRun === true, ...waiting(how) }),
    abort: (id) => call("POST", id, "/abort", { body: {} }),
    // With its context's version, a repeated overflow is seen to be stale and does not shrink harder.
    overflow: (id, body, how) =>
      call("POST", id, "/overflow", {
        body,
        repeatable: body.contextVersion !== undefined,
        ...waiting(how, body.maxWaitMs),
      }),
    navigate: (id, body, how) => call("POST", id, "/navigate", { body, ...waiting(how) }),
    label: (id, body) => call("POST", id, "/labels", { body }),
    entries: (id, query) => call("GET", id, "/entries", { query }),
    entry: async (id, entryId) => call("GET", id, `/entries/${pathSegment(entryId)}`),
    entryText: async (id, entryId, query) =>
      call("GET", id, `/entries/${pathSegment(entryId)}/text`, { query }),
    recall: (id, query) => call("GET", id, "/recall", { query }),
    events: (id, how = {}) => followEvents(transport, id, how),
    export: async (id) => wholeLines(readText(await transport.open(`${sessionPath(id)}/export`))),
    import: async (id, jsonl) => {
      // Browsers cannot stream a request over HTTP/1.1.
      let text = "";
      for await (const chunk of typeof jsonl === "string" ? [jsonl] : jsonl) text += chunk;
      const headers = { "content-type": "application/x-ndjson" };
      return call("POST", id, "/import", { text, headers, ...waiting() });
    },
    sendAgentCommand: async (sessionId, body, how) => {
      const repeatable = body.type === "get_state" || body.type === "set_auto_compaction";
      const path = `/api/agent/${pathSegment(sessionId)}`;
      const mayWait = repeatable ? how : waiting(how);
      return (await transport.request<{ data: never }>("POST", path, { body, repeatable, ...mayWait })).data;
    },
  };
}

/** Browsers offer `crypto.randomUUID` on secure pages only. */
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
