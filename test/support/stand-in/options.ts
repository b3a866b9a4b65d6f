import type { IncomingHttpHeaders } from "node:http";
import type { ApiName, CallForm, Json, Turn } from "./wire.ts";

export interface StandInRequest {
  api: ApiName;
  /** With its query. */
  path: string;
  /** A summary request has no tools, and a system prompt that speaks of summaries. */
  kind: "summary" | "agent" | "count";
  model: string;
  stream: boolean;
  headers: IncomingHttpHeaders;
  body: Json;
  /** Empty when the request was rejected as malformed. */
  turns: Turn[];
  /** The text of all turns. */
  readonly text: string;
  inputTokens: number;
  outputCap?: number;
  fault?: Fault;
  /** Set once the answer has begun. */
  status?: number;
  /** The caller closed the connection before the answer was complete. */
  hungUp: boolean;
}

export interface ScriptedCall extends CallForm {
  name: string;
  input: unknown;
  id?: string;
}

export type Reply = string | { text?: string; toolCalls?: ScriptedCall[] };

export type Fault =
  /** With `behindGateway`, the error is wrapped as OpenRouter does it, in `metadata.raw`. */
  | { status: number; retryAfterSeconds?: number; message?: string; code?: string; behindGateway?: boolean }
  | "empty"
  | "apology"
  | "tool_call"
  /** Half of the text, with `finish_reason: "length"`. */
  | "length"
  /** The stream ends in good order, but before its closing events. */
  | "close_early"
  /** The connection is reset in the middle of the answer. */
  | "reset"
  /** The answer begins and never ends. */
  | "stall"
  /** A context-length error, whatever the request's size. */
  | "overflow"
  /** The answer is padded to `overLongTokens`, whatever the output cap. */
  | "over_long"
  /** A tool call written as text. */
  | "tool_markup"
  | "question"
  /** Reasoning and a draft come first, ended by `</think>` with no opening tag. */
  | "unopened_reasoning"
  /** Chat Completions: `content` is a list of thinking and text parts. */
  | "content_list"
  /** Half of the text, with the finish reason `model_context_window_exceeded`. */
  | "window_full"
  | "no_headings";

/** Every field may be changed while the stand-in runs, through `standIn.options`. */
export interface StandInOptions {
  port?: number;
  /** For input and output cap together. Default 128,000. */
  contextWindow?: number;
  /** Windows by model, ahead of `contextWindow`. */
  windows?: Record<string, number>;
  /** A request whose output cap is higher is rejected. Default 64,000. */
  maxOutputTokens?: number;
  /** Multiplies every count, like a provider with another tokenizer. */
  tokenScale?: number;
  /** When set, requests must carry this key. */
  apiKey?: string;
  /** Body fields to refuse, as some compatible servers do. */
  unsupportedFields?: string[];
  /** Body fields to pass over in silence, as other servers do. */
  ignoredFields?: string[];
  /** As OpenAI does for some models until the organization is verified. */
  refusesStreams?: boolean;
  /** A longer summary prompt is cut to this many tokens with no error, and the usage says so. */
  summaryReadTokens?: number;
  /** Hidden reasoning before each summary, which counts against the output cap. */
  summaryReasoningTokens?: number;
  /** A stream opens with nothing but comments, or Anthropic's pings, for this long. */
  keepAliveMs?: number;
  /** Agent replies start with a reasoning item or a signed thinking block, and its rules apply. */
  reasoning?: boolean;
  /** Chat Completions replies carry Claude's signed thinking in this field, as a gateway's do. */
  gatewayThinking?: "thinking_blocks" | "reasoning_details";
  /** An agent's prompt that does not fit is cut without a word, and its usage is the window. */
  cutsSilently?: boolean;
  /** The wait before any answer. */
  delayMs?: number;
  /** The wait before a summary, in place of `delayMs`. */
  summaryDelayMs?: number;
  /** The wait between a stream's events. */
  frameDelayMs?: number;
  /** Pads each summary to about this length. */
  summaryTokens?: number;
  /** Default 20,000. */
  overLongTokens?: number;
  /** Answers agent requests. The default says "OK". */
  reply?: (request: StandInRequest) => Reply | Promise<Reply>;
  /** Answers summary requests. The default is `writeSummary`. */
  summarize?: (request: StandInRequest) => Reply | Promise<Reply>;
  isSummaryRequest?: (request: StandInRequest) => boolean;
}
