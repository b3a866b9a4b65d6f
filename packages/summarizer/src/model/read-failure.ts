import type { ErrorKind, ProviderError } from "@turnfold/protocol";
import { APIConnectionError, APIError } from "openai";
import { StalledError } from "./stream-completion.ts";

export interface ErrorClass {
  kind: ErrorKind;
  transient: boolean;
  contextWindow?: number;
}

export type ClassifyError = (error: ProviderError) => ErrorClass;

const OPTIONAL_FIELDS = ["max_completion_tokens", "stream_options"] as const;
export type OptionalField = (typeof OPTIONAL_FIELDS)[number];

export interface Failure extends ErrorClass {
  /** Completes the sentence "The summarizer …". The provider's message is not used, as it may quote a key or prompt. */
  cause: string;
  retryAfterMs?: number;
  /** The sizes that the message names. After a refused output cap, the model's limit is among them. */
  statedSizes?: number[];
  /** Request fields that the server does not know. */
  unknownFields?: OptionalField[];
}

const KIND_CAUSES: Record<Exclude<ErrorKind, "other">, string> = {
  overflow: "found the request too long",
  rate_limit: "is rate limited",
  quota: "is out of quota or credit",
  output_cap: "refused the output cap",
};
const STATUS_CAUSES: Record<number, string> = {
  401: "refused the API key",
  403: "denied access",
  404: "does not know the model or the path",
};
const UNKNOWN_FIELD =
  /unrecogni[sz]ed|unsupported|unknown|unexpected|extra|not (?:permitted|allowed|supported)/i;

export function readFailure(error: unknown, classifyError: ClassifyError): Failure {
  if (!(error instanceof APIError) || error instanceof APIConnectionError) {
    return { kind: "other", transient: true, cause: describeBreakdown(error) };
  }
  const { status, code, message, headers } = error as APIError;
  const errorClass = classifyError({ status, code, message });
  // Only a code made of plain words is repeated.
  const facts = [
    status ? `HTTP ${status}` : "in mid-stream",
    /^[a-z]{1,20}(?:_[a-z]{1,20}){1,4}$/.exec(code ?? "")?.[0],
  ];
  return {
    ...errorClass,
    // The request had been accepted, so an unexplained error inside the stream is the server's own.
    transient: errorClass.transient || (status === undefined && errorClass.kind === "other"),
    cause: `${describeRefusal(errorClass, status)} (${facts.filter(Boolean).join(", ")})`,
    retryAfterMs: readRetryAfter(headers),
    // The SDK's message starts with the HTTP status, which the pattern must not take for a size.
    statedSizes: message
      .slice(0, 1000)
      .match(/(?<=[ (])\d{3,7}\b/g)
      ?.map(Number),
    unknownFields: UNKNOWN_FIELD.test(message)
      ? OPTIONAL_FIELDS.filter((field) => message.includes(field))
      : [],
  };
}

function describeRefusal({ kind, transient }: ErrorClass, status = 500): string {
  if (kind === "rate_limit" && !transient) {
    return "allows fewer tokens a minute than one request has, so set a smaller window for it";
  }
  if (kind !== "other") return KIND_CAUSES[kind];
  return STATUS_CAUSES[status] ?? (status < 500 ? "rejected the request" : "failed");
}

function describeBreakdown(error: unknown): string {
  if (error instanceof StalledError) return "stalled";
  if (error instanceof SyntaxError) return "sent a stream that is not JSON";
  const what = error instanceof APIConnectionError ? "could not be reached" : "broke off";
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if ("code" in cause && typeof cause.code === "string") return `${what} (${cause.code})`;
  }
  return what;
}

function readRetryAfter(headers: Headers | undefined): number | undefined {
  const milliseconds = Number(headers?.get("retry-after-ms"));
  if (milliseconds > 0) return Math.ceil(milliseconds);
  const value = headers?.get("retry-after");
  if (!value) return undefined;
  const delayMs = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isFinite(delayMs) ? Math.max(0, Math.ceil(delayMs)) : undefined;
}
