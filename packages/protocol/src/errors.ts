export const ERROR_STATUS = {
  invalid_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  busy: 409,
  leaf_moved: 409,
  nothing_to_compact: 409,
  cancelled: 409,
  already_exists: 409,
  idempotency_conflict: 409,
  unknown_cursor: 409,
  too_large: 413,
  cannot_fit: 422,
  rate_limited: 429,
  internal: 500,
  summarizer_failed: 502,
  upstream_failed: 502,
  store_unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** Every refusal that a caller can act on. The message names the cause and holds no conversation text. */
export class TurnfoldError extends Error {
  override readonly name: string = "TurnfoldError";
  readonly code: ErrorCode;
  readonly status: number;
  readonly retryAfterMs: number | undefined;
  /** The message with what tenants must not see, such as a server's address. */
  readonly operatorMessage: string | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    options: { retryAfterMs?: number; cause?: unknown; operatorMessage?: string } = {},
  ) {
    super(message, { cause: options.cause });
    this.code = code;
    this.status = ERROR_STATUS[code];
    this.retryAfterMs = options.retryAfterMs;
    this.operatorMessage = options.operatorMessage;
  }
}

export const isStoreAway = (error: unknown): boolean =>
  error instanceof TurnfoldError && error.code === "store_unavailable";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For the operator's log and terminal. */
export function operatorMessageOf(error: unknown): string {
  return (error instanceof TurnfoldError && error.operatorMessage) || messageOf(error);
}
