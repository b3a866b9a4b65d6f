import type { Message } from "@turnfold/protocol";
import { isCompaction, isContextEdit } from "../entries/entry-types.ts";
import type { Format } from "../format.ts";
import type { Totals } from "../log/state.ts";
import type { Cut } from "../log/work.ts";
import { perObject } from "../per-object.ts";
import { type BranchMessage, type Path, projectPath, sumTokens } from "./project-path.ts";
import {
  isDegraded,
  type LoggedCompaction,
  standingCompactions,
  summarizes,
} from "./standing-compactions.ts";

/** A branch under its view: the summary with its cut, and the shortenings. */
export interface ViewedBranch {
  /** The entries that the summary does not stand for, up to the leaf. */
  path: Path;
  compaction: LoggedCompaction | undefined;
  /** Stored leading system messages, which are never summarized. */
  system: Message[];
  /** Later system messages from before the compaction, if `system` does not stand for them. */
  systemRevisions: Message[];
  /** Those that the summary leaves out, and then the kept ones. */
  messages: BranchMessage[];
}

/** The entries of a path that a summary does not stand for. */
function unsummarized(path: Path, cut: Pick<Cut, "keptFrom" | "leftOut"> | undefined): Path {
  return cut ? path.filter(({ position }) => !summarizes(cut, position)) : path;
}

/** Whether a message lies before the cut and is sent ahead of the summary. */
export const isAhead = ({ compaction }: ViewedBranch, { logged }: BranchMessage): boolean =>
  compaction !== undefined && logged.position < compaction.keptFrom;

/** `path` must hold what `walkPath` gives, and may reach further back. */
export function viewBranch(path: Path, format: Format): ViewedBranch {
  return viewed(path, () => applyView(path, format));
}

/** So that a long path can be viewed ahead of the decision that needs it. A path is of one session, and so one format. */
const viewed = perObject<Path, ViewedBranch>();

function applyView(path: Path, format: Format): ViewedBranch {
  const [compaction] = standingCompactions(path);
  const kept = unsummarized(path, compaction && cutOfCompaction(compaction, path));
  const projected = projectPath(kept, format);
  if (!compaction) {
    const system = projected.filter(({ logged }) => logged.depth === 0).map(({ message }) => message);
    return { path: kept, compaction, system, systemRevisions: [], messages: projected.slice(system.length) };
  }
  const { systemMessage, systemMessages, systemRevisions = [] } = compaction.entry;
  return {
    path: kept,
    compaction,
    system: systemMessages ?? (systemMessage ? [systemMessage] : []),
    systemRevisions,
    // System messages from before the compaction are in its own copy of the prompt.
    messages: projected.filter(
      ({ role, logged }) => role !== "system" || logged.position > compaction.position,
    ),
  };
}

/** An imported compaction may name a first kept entry on another branch. It then keeps nothing before itself. */
export function cutOfCompaction(compaction: LoggedCompaction, path: Path): Pick<Cut, "keptFrom" | "leftOut"> {
  const isOnPath = path.some(({ position }) => position === compaction.keptFrom);
  return isOnPath ? compaction : { keptFrom: compaction.position, leftOut: compaction.leftOut };
}

export function totalsOf(branch: ViewedBranch, count: (messages: Message[]) => number): Totals {
  const { path, compaction, system, systemRevisions, messages } = branch;
  const afterSummary = [...systemRevisions, ...(compaction?.carriedOver ?? [])];
  return {
    tokens: (compaction?.tokens ?? 0) + count(afterSummary) + sumTokens(messages),
    systemTokens: count(system),
    messageCount: system.length + (compaction ? 1 : 0) + messages.length,
    compactionId: compaction?.entry.id ?? null,
    degraded: isDegraded(compaction),
    keptFrom: compaction?.keptFrom ?? path[0]?.position ?? 0,
  };
}

/**
 * When the view last changed, as a log position, or 0. What a model wrote before that saw another context.
 * The caller's own revisions count only if they withdrew the summary.
 */
export function lastChangeAt(path: Path): number {
  let changedAt = 0;
  for (const { entry, position, copyOf, revises, withdrawsSummary } of path) {
    const changesView =
      revises === undefined ? isCompaction(entry) || isContextEdit(entry) : withdrawsSummary;
    if (changesView) changedAt = Math.max(changedAt, copyOf?.position ?? position);
  }
  return changedAt;
}
