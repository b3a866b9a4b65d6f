import { ERROR_STATUS, type ErrorCode, TurnfoldError } from "@turnfold/protocol/errors";
import { TurnfoldConnectionError } from "./connection-error.ts";

/** Turns an answer that is not a success into the error to throw. */
export async function readRefusal(response: Response): Promise<TurnfoldError | TurnfoldConnectionError> {
  const { status } = response;
  const retryAfterMs = readRetryAfter(response.headers.get("retry-after"));
  const body = (await response.json().catch(() => null)) as {
    error?: string | { code?: string; message?: string };
  } | null;
  const error = body?.error;
  if (typeof error === "object" && error?.code && Object.hasOwn(ERROR_STATUS, error.code)) {
    return new TurnfoldError(error.code as ErrorCode, error.message ?? error.code, { retryAfterMs });
  }
  // Pi Web's routes answer with a text and no code.
  const code = CODE_BY_STATUS[status];
  if (typeof error === "string" && code) return new TurnfoldError(code, error, { retryAfterMs });
  return new TurnfoldConnectionError("bad_response", `HTTP ${status} is not an answer from Turnfold`, {
    status,
    retryAfterMs,
  });
}

const CODE_BY_STATUS: Record<number, ErrorCode> = {
  400: "invalid_request",
  401: "unauthorized",
  403: "forbidden",
  404: "not_found",
  429: "rate_limited",
  500: "internal",
  503: "store_unavailable",
};

/** The header holds seconds or an HTTP date. */
function readRetryAfter(header: string | null): number | undefined {
  if (header === null) return undefined;
  const delayMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(delayMs) ? undefined : Math.max(0, delayMs);
}
