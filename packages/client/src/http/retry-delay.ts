import { TurnfoldError } from "@turnfold/protocol/errors";
import { TurnfoldConnectionError } from "./connection-error.ts";

const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 10_000;

/** Whether the same request could succeed later. */
export function isTransient(error: unknown): error is TurnfoldError | TurnfoldConnectionError {
  if (error instanceof TurnfoldError) return ["rate_limited", "store_unavailable"].includes(error.code);
  if (!(error instanceof TurnfoldConnectionError)) return false;
  return error.status === undefined || error.status === 429 || error.status >= 500;
}

export function backoffMs(failures: number): number {
  return Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** How long to wait before sending a failed request again, or `undefined` if it must not be sent again. */
export function retryDelayMs(error: unknown, repeatable: boolean, failures: number): number | undefined {
  if (!isTransient(error)) return undefined;
  // A request that is not repeatable is retried only after a rate limit, which proves that it had no effect.
  if (!repeatable && error.code !== "rate_limited") return undefined;
  const delayMs = error.retryAfterMs ?? backoffMs(failures);
  return delayMs <= LONGEST_DELAY_MS ? delayMs : undefined;
}
