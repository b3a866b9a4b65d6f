export interface ErrorDescription {
  type: string;
  code?: string;
  frames: string[];
}

/** An unexpected error as it may be logged: without its message, which can quote the data that caused it. */
export function describeError(error: unknown): ErrorDescription {
  if (!(error instanceof Error)) return { type: typeof error, frames: [] };
  const stack = error.stack ?? "";
  const afterMessage = stack.slice(stack.indexOf(error.message) + error.message.length);
  return {
    type: error.name,
    code: "code" in error ? String(error.code) : undefined,
    frames: afterMessage.match(/(?<=^ {4}at ).+/gm) ?? [],
  };
}
