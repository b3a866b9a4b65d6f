import { messageOf, TurnfoldError } from "@turnfold/protocol/errors";
import { parseJson, stringifyJson } from "@turnfold/protocol/json";
import { sleep } from "../sleep.ts";
import { TurnfoldConnectionError } from "./connection-error.ts";
import { readRefusal } from "./read-refusal.ts";
import { retryDelayMs } from "./retry-delay.ts";

export interface ClientOptions {
  /** Where the API is served, without `/v1`. In a browser it may be relative; `""` is the page's origin. */
  baseUrl: string;
  /** Browsers that have logged in leave it out and send their cookie. */
  apiKey?: string;
  /** The tenant that an admin key acts on. */
  tenant?: string;
  fetch?: typeof fetch;
  /** For one attempt, on top of the time a call may wait for a summary. Default: 30,000. */
  timeoutMs?: number;
  /** Default: 2. */
  maxRetries?: number;
}

export type Method = "GET" | "POST" | "PUT" | "DELETE";

export interface RequestOptions {
  query?: Record<string, string | number | boolean | undefined>;
  /** Sent as JSON. */
  body?: unknown;
  signal?: AbortSignal;
  /** Whether sending it twice does no harm. Default: true, except for `POST`. */
  repeatable?: boolean;
  /** How long the server may hold the request on purpose. */
  waitMs?: number;
  headers?: Record<string, string>;
  /** Sent as it is, in place of `body`. */
  text?: string | Blob;
}

export interface Transport {
  /** Resolves with the JSON answer, or `undefined` if it is empty. */
  request<Answer>(method: Method, path: string, options?: RequestOptions): Promise<Answer>;
  /** Resolves once the headers are in. The timeout does not cover the body. */
  open(path: string, options?: RequestOptions): Promise<ReadableStream<Uint8Array>>;
}

export function createTransport(options: ClientOptions): Transport {
  const { apiKey, tenant, timeoutMs = 30_000, maxRetries = 2 } = options;
  const base = resolveBaseUrl(options.baseUrl);

  async function attempt<Answer>(
    url: string,
    init: RequestInit,
    { signal, waitMs = 0 }: RequestOptions,
    read: (response: Response) => Promise<Answer>,
  ): Promise<Answer> {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs + waitMs);
    try {
      const response = await (options.fetch ?? fetch)(url, {
        ...init,
        signal: signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal,
      });
      if (!response.ok) throw await readRefusal(response);
      return await read(response);
    } catch (cause) {
      signal?.throwIfAborted();
      if (cause instanceof TurnfoldError || cause instanceof TurnfoldConnectionError) throw cause;
      const [code, why] = deadline.signal.aborted
        ? (["timeout", `timed out after ${timeoutMs + waitMs} ms`] as const)
        : (["unreachable", messageOf((cause as Error).cause ?? cause)] as const);
      throw new TurnfoldConnectionError(code, `No answer from Turnfold at ${base}: ${why}`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  async function send<Answer>(
    method: Method,
    path: string,
    call: RequestOptions,
    read: (response: Response) => Promise<Answer>,
  ): Promise<Answer> {
    const url = base + path.replace(/^\//, "") + queryString(call.query);
    const headers = checkHeaders({
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      ...(tenant && { "x-turnfold-tenant": tenant }),
      ...(call.body !== undefined && { "content-type": "application/json" }),
      ...call.headers,
    });
    // A followed redirect would turn a POST into a GET, which answers without storing anything.
    const init = {
      method,
      headers,
      body: call.text ?? stringifyJson(call.body),
      redirect: "error" as const,
    };
    for (let failures = 0; ; failures++) {
      try {
        return await attempt(url, init, call, read);
      } catch (error) {
        const delayMs = retryDelayMs(error, call.repeatable ?? method !== "POST", failures);
        if (delayMs === undefined || failures >= maxRetries) throw error;
        await sleep(delayMs, call.signal);
        call.signal?.throwIfAborted();
      }
    }
  }

  return {
    request: (method, path, call = {}) => send(method, path, call, readJson<never>),
    open: (path, call = {}) =>
      send("GET", path, call, async (response) => response.body ?? new Blob([]).stream()),
  };
}

async function readJson<Answer>(response: Response): Promise<Answer> {
  const text = await response.text();
  try {
    return (text ? parseJson(text) : undefined) as Answer;
  } catch (cause) {
    if (cause instanceof TurnfoldError) throw cause;
    const { status } = response;
    throw new TurnfoldConnectionError("bad_response", "The answer is not JSON; check baseUrl", {
      status,
      cause,
    });
  }
}

function resolveBaseUrl(baseUrl: string): string {
  const page = (globalThis as { location?: { href: string } }).location?.href;
  const directory = String(baseUrl).replace(/\/?$/, "/");
  const url = typeof baseUrl === "string" && URL.canParse(directory, page) ? new URL(directory, page) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search || url.hash) {
    throw new TurnfoldError(
      "invalid_request",
      "baseUrl: must be an http(s) URL with no user, query or fragment",
    );
  }
  return url.href;
}

function queryString(query: RequestOptions["query"] = {}): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) parameters.set(name, String(value));
  }
  return parameters.size > 0 ? `?${parameters.toString()}` : "";
}

/** Fetch's own complaint about a header would quote its value, which may be the key. */
function checkHeaders(headers: Record<string, string>): Record<string, string> {
  for (const [name, value] of Object.entries(headers)) {
    if (!/^[ -~]*$/.test(value.trim())) {
      throw new TurnfoldError("invalid_request", `${name}: a header holds printable ASCII only`);
    }
  }
  return headers;
}
