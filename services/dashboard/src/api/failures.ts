import { TurnfoldConnectionError, TurnfoldError } from "@turnfold/client";
import type { ErrorCode } from "@turnfold/protocol";

export const hasCode = (error: unknown, code: ErrorCode): boolean =>
  error instanceof TurnfoldError && error.code === code;

export const isDisconnection = (error: unknown): boolean => error instanceof TurnfoldConnectionError;

export const explain = (error: Error): string =>
  isDisconnection(error) ? "The server did not answer." : error.message;
