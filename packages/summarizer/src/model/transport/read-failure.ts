import type { ErrorKind, ProviderError } from "@turnfold/protocol";
import { StalledError } from "./receive-completion.ts";
import { OPTIONAL_FIELDS } from "./request-fields.ts";
import type { OptionalField } from "./request-fields.ts";
import type { Rejection } from "./transport.ts";

export interface ErrorClass {
  kind: ErrorKind;
  transient: boolean;
  contextWindow?: number;
}

export type ClassifyError = (error: ProviderError) => ErrorClass;

export interface Failure extends ErrorClass {
  /** Completes the sentence "The summarizer …". The provider's message is not used, as it may quote a key or prompt. */
  cause: string;
  /** A transport error, a 429 or a 5xx. */
  outage?: boolean;
  retryAfterMs?: number;
  /** The sizes that the message names. After a refused output cap, the model's limit is among them. */
  statedSizes?: number[];
  /** The request fields that a refusal names, the likeliest culprit first. */
  refusedFields?: OptionalField[];
}

interface ErrorDetails {
  code?: unknown;
  type?: unknown;
  param?: unknown;
  /** A gateway's own message says only that the provider failed. The provider's is here. */
  metadata?: { raw?: unknown };
}

const KIND_CAUSES: Record<Exclude<ErrorKind, "other">, string> = {
  overflow: "found the request too long",
  rate_limit: "is rate limited",
  quota: "is out of quota or credit",
  output_cap: "refused the output cap",
  stale_reasoning: "rejected the request",
};
const STATUS_CAUSES: Record<number, string> = {
  401: "refused the API key",
  403: "denied access",
  404: "does not know the model or the path",
};
const FIELD_REFUSED =
  /unrecogni[sz]ed|unsupported|unknown|unexpected|extra|disabled|must be (?:verified|false)|(?:not|n't) (?:\w+ )?(?:permit|allow|support|available|enabled|implemented)/i;
const FIELD_NAME = new RegExp(`\\b(${OPTIONAL_FIELDS.join("|")})(?:ing)?\\b`, "gi");
/** Providers state the cause first. What follows may be an echo of the request. */
const READ_CHARACTERS = 1000;

export function readRejection(rejection: Rejection, classifyError: ClassifyError): Failure {
  const { status, headers } = rejection;
  const details = (rejection.details ?? {}) as ErrorDetails;
  const code = textOf(details.code ?? details.type);
  const message = `${rejection.message} ${textOf(details.metadata?.raw)}`.trim();
  const errorClass = classifyError({ status, code, message });
  const isUnexplained = errorClass.kind === "other";
  // The request had been accepted, so an unexplained error inside the answer is the server's own.
  const statedStatus = status ?? (/^[45]\d\d$/.test(code) ? Number(code) : undefined);
  const transient = errorClass.transient || (statedStatus === undefined && isUnexplained);
  // Only a code made of plain words is repeated.
  const facts = [
    status ? `HTTP ${status}` : "in mid-stream",
    /^[a-z]{1,20}(?:_[a-z]{1,20}){1,4}$/.exec(code)?.[0],
  ];
  const opening = message.slice(0, READ_CHARACTERS);
  return {
    ...errorClass,
    transient,
    outage: statedStatus === undefined ? transient : [408, 429].includes(statedStatus) || statedStatus >= 500,
    cause: `${describeRefusal(errorClass, statedStatus)} (${facts.filter(Boolean).join(", ")})`,
    retryAfterMs: readRetryAfter(headers),
    // An SDK's message may start with the HTTP status, which the pattern must not take for a size.
    statedSizes: opening.match(/(?<=[ ([])\d{3,7}\b/g)?.map(Number),
    refusedFields:
      !transient && FIELD_REFUSED.test(opening) ? fieldsNamedIn(`${textOf(details.param)} ${opening}`) : [],
  };
}

const textOf = (value: unknown): string =>
  typeof value === "string" ? value : value === undefined || value === null ? "" : JSON.stringify(value);

const fieldsNamedIn = (text: string): OptionalField[] =>
  Array.from(text.matchAll(FIELD_NAME), ([, name]) => name!.toLowerCase() as OptionalField);

/** A failure of the connection or the stream. `cause` completes the sentence "The summarizer …". */
export const breakdown = (cause: string): Failure => ({
  kind: "other",
  transient: true,
  outage: true,
  cause,
});

function describeRefusal({ kind, transient }: ErrorClass, status = 500): string {
  if (kind === "rate_limit" && !transient) {
    return "allows fewer tokens a minute than one request has, so set a smaller window for it";
  }
  if (kind !== "other") return KIND_CAUSES[kind];
  return STATUS_CAUSES[status] ?? (status < 500 ? "rejected the request" : "failed");
}

export function describeBreakdown(error: unknown, wasReached: boolean): string {
  if (error instanceof StalledError) return "stalled";
  if (error instanceof SyntaxError) return "sent a stream that is not JSON";
  const what = wasReached ? "broke off" : "could not be reached";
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
