import { TurnfoldError } from "@turnfold/protocol";
import type { SessionRef } from "../ports/session-log.ts";

/** The part of an incarnation that lasts until the session is deleted. A redaction changes what follows the dot. */
export const lifeOf = ({ incarnation }: Pick<SessionRef, "incarnation">): string =>
  incarnation.split(".")[0]!;

export const isNotFound = (error: unknown): boolean =>
  error instanceof TurnfoldError && error.code === "not_found";
