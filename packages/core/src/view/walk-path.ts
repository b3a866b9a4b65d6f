import type { LoggedEntry } from "../log/events.ts";
import { isLoggedCompaction, type LoggedCompaction, stands, wasUndone } from "./standing-compactions.ts";

/** Names the entries that a context is built from. */
export interface PathQuery {
  /** The log position of the branch's last entry. */
  leaf: number;
  /** The log positions of messages that are about to be revised, which may withdraw summaries. */
  revised?: readonly number[];
  /** Whether the path may start at this compaction's cut. Default: at any that stands. */
  isBase?: (compaction: LoggedCompaction) => boolean;
  /** A log position that the path must reach back to, even if that is before the cut. */
  from?: number;
  /** The session's `undone`. */
  undone?: number[];
}

/**
 * Walks from a leaf back to the cut of its summary, or to the root, and adds the messages that the summary
 * leaves out. It yields each log position that it needs and takes that entry, so it runs on a cache or a store.
 */
export function* walkPath({
  leaf,
  revised,
  isBase,
  from = Infinity,
  undone,
}: PathQuery): Generator<number, LoggedEntry[], LoggedEntry> {
  const revisedLater = new Set(revised);
  const path: LoggedEntry[] = [];
  let base: LoggedCompaction | undefined;
  let floor = from;
  let position = leaf;
  while (position > 0 && !(base && position < floor)) {
    let logged = yield position;
    if (isLoggedCompaction(logged) && wasUndone(logged, { undone })) logged = { ...logged, isUndone: true };
    path.push(logged);
    if (logged.revises !== undefined) revisedLater.add(logged.revises);
    if (!base && isLoggedCompaction(logged) && stands(logged, revisedLater)) {
      floor = Math.min(floor, logged.keptFrom);
      if (isBase?.(logged) ?? true) base = logged;
    }
    position = logged.parent;
  }
  for (const leftOut of base?.leftOut?.toReversed() ?? []) if (leftOut <= position) path.push(yield leftOut);
  return path.reverse();
}
