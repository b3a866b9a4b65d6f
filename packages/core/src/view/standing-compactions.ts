import type { SummaryDetails } from "@turnfold/protocol";
import { type CompactionEntry, isCompaction } from "../entries/entry-types.ts";
import type { LoggedEntry } from "../log/events.ts";
import type { SessionState } from "../log/state.ts";
import type { Cut } from "../log/work.ts";
import type { Path } from "./project-path.ts";

export type LoggedCompaction = LoggedEntry & { entry: CompactionEntry; keptFrom: number };

export const isLoggedCompaction = (logged: LoggedEntry): logged is LoggedCompaction =>
  isCompaction(logged.entry);

const detailsOf = (compaction: LoggedCompaction | undefined): Partial<SummaryDetails> =>
  (compaction?.entry.details as Partial<SummaryDetails> | null | undefined) ?? {};

export const isDegraded = (compaction: LoggedCompaction | undefined): boolean =>
  detailsOf(compaction).degraded === true;

/** It was written without the model that is configured, which reads the originals when it next runs. */
export const isStopgap = (compaction: LoggedCompaction): boolean =>
  isDegraded(compaction) || detailsOf(compaction).provisional === true;

/** Whether a summary with this cut covers the message at a log position. */
export function summarizes(
  { keptFrom, leftOut }: Pick<Cut, "keptFrom" | "leftOut">,
  position: number,
): boolean {
  return position < keptFrom && !leftOut?.includes(position);
}

/** The log position at which a compaction's summary was written. Its copies and the folds on it have the same. */
export const sourceOf = ({ fold, copyOf, position }: LoggedCompaction): number =>
  fold?.source ?? copyOf?.position ?? position;

export const wasUndone = (compaction: LoggedCompaction, { undone }: Pick<SessionState, "undone">): boolean =>
  undone?.includes(sourceOf(compaction)) ?? false;

/** A path's compactions, newest first, without those that were undone or hold a message that was revised later. */
export function standingCompactions(path: Path): LoggedCompaction[] {
  const standing: LoggedCompaction[] = [];
  const revised = new Set<number>();
  for (let index = path.length - 1; index >= 0; index--) {
    const logged = path[index]!;
    if (logged.revises !== undefined) revised.add(logged.revises);
    else if (isLoggedCompaction(logged) && stands(logged, revised)) standing.push(logged);
  }
  return standing;
}

export function stands(compaction: LoggedCompaction, revisedLater: ReadonlySet<number>): boolean {
  return !compaction.isUndone && !revisedLater.values().some((position) => summarizes(compaction, position));
}
