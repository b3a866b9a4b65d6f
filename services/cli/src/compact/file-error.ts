import { getSystemErrorMessage } from "node:util";
import { messageOf } from "@turnfold/protocol";

/** Puts the place before the cause, and a system error in plain words. */
export function fileError(place: string, cause: unknown): Error {
  const { errno } = cause as NodeJS.ErrnoException;
  return new Error(`${place}: ${errno ? getSystemErrorMessage(errno) : messageOf(cause)}`, { cause });
}
