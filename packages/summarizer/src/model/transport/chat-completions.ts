import OpenAI, { APIConnectionError, APIError } from "openai";
import type { ClientOptions } from "openai";
import { endingOf } from "../completion.ts";
import type { CallUsage, Completion } from "../completion.ts";
import type { SendOptions, Transport } from "./transport.ts";

/** A chunk or a whole answer, as compatible servers send it: they leave out what would be empty. */
interface Received {
  choices?: Array<{
    delta?: Said;
    message?: Said;
    finish_reason?: string | null;
    /** A gateway's `finish_reason` may be "stop" whatever the provider behind it said. */
    native_finish_reason?: string | null;
    error?: object;
  }>;
  usage?: OpenAI.CompletionUsage | null;
  error?: object;
}

interface Said {
  content?: unknown;
  reasoning?: unknown;
  reasoning_content?: unknown;
  refusal?: string | null;
  tool_calls?: unknown[];
  function_call?: { name?: string } | null;
}

class ExplicitClient extends OpenAI {
  constructor(options: ClientOptions) {
    super(options);
    // The SDK always reads OPENAI_CUSTOM_HEADERS, and would send those headers to every tenant's endpoint.
    this._options.defaultHeaders = options.defaultHeaders;
  }
}

/** OpenAI, Azure and every compatible server. */
export const chatCompletions: Transport = {
  promptFields: ({ system, user }) => ({
    messages: [
      { role: "system", content: system },
      { role: "user", content: user },
    ],
  }),
  send: (body, options) =>
    createClient(options).chat.completions.create(body as unknown as OpenAI.ChatCompletionCreateParams, {
      signal: options.signal,
    }),
  read(received, completion) {
    const { choices, usage, error } = received as Received;
    const choice = choices?.[0];
    const failure = error ?? choice?.error;
    if (failure) throw new APIError(undefined, failure, undefined, undefined);
    addSaid(completion, choice?.delta ?? choice?.message ?? {});
    for (const reason of [choice?.finish_reason, choice?.native_finish_reason]) {
      if (reason && (completion.ending ?? "finished") === "finished") completion.ending = endingOf(reason);
    }
    if (usage) completion.usage = usageOf(usage);
  },
  rejectionOf(error) {
    if (!(error instanceof APIError) || error instanceof APIConnectionError) return undefined;
    const { status, headers, message, error: details } = error as APIError;
    return { status, headers, message, details };
  },
};

/** Sets every option that the SDK would otherwise take from the environment. */
function createClient({ destination, fetch }: SendOptions): OpenAI {
  const { provider, baseUrl, query, apiKey, headers } = destination;
  const keyHeader = provider === "azure" ? { "api-key": apiKey } : { authorization: `Bearer ${apiKey}` };
  return new ExplicitClient({
    baseURL: baseUrl,
    defaultQuery: query,
    // The SDK insists on a key. A header of `null` keeps this one from being sent.
    apiKey: "unused",
    defaultHeaders: { authorization: null, ...(apiKey && keyHeader), ...headers },
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: "off",
    maxRetries: 0,
    fetch,
  });
}

function addSaid(completion: Completion, said: Said): void {
  const reasoning = said.reasoning_content ?? said.reasoning;
  if (typeof reasoning === "string") completion.reasoning += reasoning;
  completion.calledTool ||= Boolean(said.tool_calls?.length || said.function_call?.name);
  completion.refused ||= Boolean(said.refusal);
  for (const part of [said.content].flat()) addContentPart(completion, part);
}

/** Some servers send `content` as a list of typed parts, with the reasoning among them. */
function addContentPart(completion: Completion, part: unknown): void {
  if (typeof part === "string") completion.text += part;
  if (typeof part !== "object" || part === null) return;
  const { type = "text", text, thought } = part as { type?: string; text?: unknown; thought?: unknown };
  if (thought || /think|reason/.test(type)) completion.reasoning += JSON.stringify(part);
  else if (/tool|function/.test(type)) completion.calledTool = true;
  else if (type === "refusal") completion.refused = true;
  else if (typeof text === "string") completion.text += text;
}

function usageOf(usage: OpenAI.CompletionUsage): CallUsage {
  const { prompt_tokens: prompt, prompt_tokens_details: details } = usage;
  const cacheRead = details?.cached_tokens ?? 0;
  const cacheWrite = details?.cache_write_tokens ?? 0;
  const cached = cacheRead + cacheWrite;
  // OpenAI's prompt count includes the cached tokens. Some gateways' count does not.
  const input = cached > prompt ? prompt : prompt - cached;
  return { input, cacheRead, cacheWrite, output: usage.completion_tokens };
}
