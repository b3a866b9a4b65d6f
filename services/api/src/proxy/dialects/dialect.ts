import type { IncomingHttpHeaders } from "node:http";
import type { UpstreamApi } from "@turnfold/engine";
import {
  configureRequestSchema,
  type FormatName,
  type Message,
  type ProviderError,
  type SyncRequest,
} from "@turnfold/protocol";
import { z } from "zod";

export type Fields = Record<string, unknown>;

/** The fields that the proxy reads, in any API. The engine checks the messages, and the upstream all the rest. */
export const modelRequestSchema = z.looseObject({
  model: configureRequestSchema.shape.model,
  tools: configureRequestSchema.shape.tools,
  max_tokens: z.number().nullish(),
  max_completion_tokens: z.number().nullish(),
  max_output_tokens: z.number().nullish(),
  n: z.number().nullish(),
});

export type ModelRequest = z.infer<typeof modelRequestSchema>;

export function outputCapOf(request: ModelRequest): number | undefined {
  const cap = request.max_completion_tokens ?? request.max_output_tokens ?? request.max_tokens ?? 0;
  // Some servers take -1 for "no cap", and a request that only warms the cache has zero.
  return cap > 0 ? Math.ceil(cap) : undefined;
}

export type Step = Pick<SyncRequest, "messages" | "system" | "tools">;

/** What an event of a stream, or a whole answer, tells the proxy. */
export interface AnswerFacts {
  usage?: unknown;
  rejection?: ProviderError | undefined;
  /** A `ping` only keeps the connection alive. An `opening` holds no output, and a rejection may still follow. */
  stage?: "ping" | "opening" | "end" | undefined;
}

/** All that differs between the APIs that the proxy speaks. */
export interface Dialect {
  title: string;
  api: UpstreamApi;
  /** After `/v1`. */
  path: string;
  format: FormatName;
  schema: z.ZodType<ModelRequest>;
  /** The field of a request that holds the history. */
  historyField: string;
  /** `undefined` if the provider holds the history. */
  stepOf(request: ModelRequest): Step | undefined;
  isReply: (message: Message) => boolean;
  /** `parsed` is the event's data or the answer's body. It is parsed only if it is called. */
  read(parsed: () => Fields, event?: { event?: string | undefined; data: string }): AnswerFacts;
  /** Fields without which this request's answer would report no usage. */
  askForUsage?(request: ModelRequest): Fields | undefined;
  /** Makes a plan's replacement fit the request in which `original` came. */
  fitReplacement?(original: Message | undefined, replacement: Message[]): Message[];
  /** The body of a 400 that makes the client send this request in a form that can be compacted. */
  decline?(request: ModelRequest, headers: IncomingHttpHeaders): Fields | undefined;
}
