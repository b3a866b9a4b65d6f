import Anthropic, { APIConnectionError, APIError } from "@anthropic-ai/sdk";
import type { ClientOptions } from "@anthropic-ai/sdk";
import { endingOf } from "../completion.ts";
import type { Completion } from "../completion.ts";
import type { SendOptions, Transport } from "./transport.ts";

type Received = Anthropic.RawMessageStreamEvent | Anthropic.Message | Anthropic.ErrorResponse;

/** The SDK will not wait for an unstreamed answer with a large cap unless it is given a timeout. */
const TIMEOUT_MS = 600_000;

class ExplicitClient extends Anthropic {
  constructor(options: ClientOptions) {
    super(options);
    // The SDK always reads ANTHROPIC_CUSTOM_HEADERS, into a field that its types leave out.
    (this as unknown as { _options: ClientOptions })._options.defaultHeaders = options.defaultHeaders;
  }
}

export const anthropicMessages: Transport = {
  promptFields: ({ system, user }) => ({ system, messages: [{ role: "user", content: user }] }),
  send: (body, options) =>
    createClient(options).messages.create(body as unknown as Anthropic.MessageCreateParams, {
      signal: options.signal,
    }),
  read: (received, completion) => addReceived(completion, received as Received),
  rejectionOf(error) {
    if (!(error instanceof APIError) || error instanceof APIConnectionError) return undefined;
    const { status, headers, message, error: body } = error as APIError;
    const details = (body as Partial<Anthropic.ErrorResponse> | undefined)?.error;
    return { status, headers, message: details?.message ?? message, details };
  },
};

/** Sets every option that the SDK would otherwise take from the environment. */
function createClient({ destination, fetch }: SendOptions): Anthropic {
  const { baseUrl, query, apiKey, headers } = destination;
  return new ExplicitClient({
    baseURL: baseUrl,
    defaultQuery: query,
    // With no key, the SDK would look for credentials in the environment and in the home folder.
    apiKey: apiKey || "unused",
    // The SDK sends the key as a bearer token, and some gateways read only `x-api-key`.
    defaultHeaders: { ...(apiKey ? { "x-api-key": apiKey } : { authorization: null }), ...headers },
    webhookKey: null,
    openTelemetry: false,
    logLevel: "off",
    maxRetries: 0,
    timeout: TIMEOUT_MS,
    streamIdleTimeout: null,
    fetch,
  });
}

function addReceived(completion: Completion, received: Received): void {
  switch (received.type) {
    case "error":
      throw new APIError(undefined, received, undefined, undefined);
    case "message":
      for (const block of received.content) addContent(completion, block);
      return addOutcome(completion, received.stop_reason, received.usage);
    case "message_start":
      return addOutcome(completion, null, received.message.usage);
    case "content_block_start":
      return addContent(completion, received.content_block);
    case "content_block_delta":
      return addContent(completion, received.delta);
    case "message_delta":
      return addOutcome(completion, received.delta.stop_reason, received.usage);
    default:
  }
}

function addContent(
  completion: Completion,
  content: Anthropic.ContentBlock | Anthropic.RawContentBlockDelta,
): void {
  if (content.type === "text" || content.type === "text_delta") completion.text += content.text;
  else if ("thinking" in content) completion.reasoning += content.thinking;
  else if (content.type === "tool_use") completion.calledTool = true;
}

/** A stream's counts are running totals, and a later event may leave out those that did not change. */
function addOutcome(
  completion: Completion,
  stopReason: string | null,
  usage: Anthropic.Usage | Anthropic.MessageDeltaUsage | undefined,
): void {
  if (stopReason) completion.ending = endingOf(stopReason);
  if (!usage) return;
  const earlier = completion.usage;
  completion.usage = {
    input: usage.input_tokens || (earlier?.input ?? 0),
    cacheRead: usage.cache_read_input_tokens || (earlier?.cacheRead ?? 0),
    cacheWrite: usage.cache_creation_input_tokens || (earlier?.cacheWrite ?? 0),
    output: usage.output_tokens,
  };
}
