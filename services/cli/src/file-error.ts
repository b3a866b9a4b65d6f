import { getSystemErrorMessage } from "node:util";
import { messageOf } from "@turnfold/protocol";

/** Prefixes an error with where it happened, and puts system errors in plain words. */
export function fileError(place: string, cause: unknown): Error {
  const { errno } = cause as NodeJS.ErrnoException;
  return new Error(`${place}: ${errno ? getSystemErrorMessage(errno) : messageOf(cause)}`, { cause });
}
