import type { Completion } from "../completion.ts";
import type { Prompt } from "../write-prompt.ts";

export const SUMMARY_PROVIDERS = ["openai", "anthropic", "azure"] as const;
export type SummaryProvider = (typeof SUMMARY_PROVIDERS)[number];

export type RequestBody = Record<string, unknown>;

/** Where requests go, and what signs them. */
export interface Destination {
  provider: SummaryProvider;
  baseUrl: string;
  query: Record<string, string>;
  apiKey?: string;
  headers: Record<string, string>;
}

/** A provider's error, in an HTTP status or inside an answer. */
export interface Rejection {
  status?: number;
  headers?: Headers;
  message: string;
  /** The error object of the body. */
  details: unknown;
}

export interface SendOptions {
  destination: Destination;
  fetch: typeof fetch;
  signal: AbortSignal;
}

/** One API, spoken through its vendor's SDK. */
export interface Transport {
  promptFields(prompt: Prompt): RequestBody;
  /** Resolves to a stream's events, or to the whole answer if the body asks for no stream. */
  send(body: RequestBody, options: SendOptions): Promise<unknown>;
  /** Adds an event or a whole answer to the completion. Throws if it holds an error. */
  read(received: unknown, completion: Completion): void;
  /** `undefined` for an error that the provider did not send. */
  rejectionOf(error: unknown): Rejection | undefined;
}
