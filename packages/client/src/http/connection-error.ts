/** No answer came from Turnfold: the network failed, time ran out, or something else answered in its place. */
export class TurnfoldConnectionError extends Error {
  override readonly name = "TurnfoldConnectionError";
  readonly code: "unreachable" | "timeout" | "bad_response";
  /** The HTTP status of a `bad_response`. */
  readonly status: number | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(
    code: TurnfoldConnectionError["code"],
    message: string,
    options: { status?: number; retryAfterMs?: number; cause?: unknown } = {},
  ) {
    super(message, { cause: options.cause });
    this.code = code;
    this.status = options.status;
    this.retryAfterMs = options.retryAfterMs;
  }
}
