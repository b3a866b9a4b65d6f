import type { ErrorCode } from "@turnfold/protocol";

/** The code of a `TurnfoldError`. It checks the name, because the in-process library has its own copy of the class. */
export function refusalCode(error: unknown): ErrorCode | undefined {
  const { name, code } = (error ?? {}) as { name?: string; code?: ErrorCode };
  return name === "TurnfoldError" ? code : undefined;
}
