import type { FailureKind, SessionStatus } from "@turnfold/protocol";
import { clockTime, fullTime } from "./times.ts";

const FAILURES: Record<FailureKind, string> = {
  attempt: "An attempt failed",
  draft: "A draft failed",
  compaction: "Compaction failed",
  move: "A move failed",
  degraded: "The summary was degraded",
};

export const describeFailure = ({ kind, at, message }: NonNullable<SessionStatus["lastFailure"]>): string =>
  `${FAILURES[kind]} on ${fullTime(at)}: ${message}`;

/** A first attempt is nothing to speak of. */
export function describeRetry({ attempt }: SessionStatus): string | undefined {
  if (!attempt || attempt.number === 1) return undefined;
  const when = attempt.dueAt === undefined ? "is running" : `is due at ${clockTime(attempt.dueAt)}`;
  return `Attempt ${attempt.number} of ${attempt.outOf} ${when}.`;
}

/** The last failure, while the session still suffers from it. */
export function standingFailure({
  lastFailure,
  failing,
  degraded,
}: SessionStatus): SessionStatus["lastFailure"] {
  return failing || (degraded && lastFailure?.kind === "degraded") ? lastFailure : undefined;
}
