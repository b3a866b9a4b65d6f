import type { Message } from "@turnfold/protocol";
import { type CompactionEntry, isCompaction, isContextEdit } from "../entries/entry-types.ts";
import type { Format } from "../format.ts";
import type { LoggedEntry } from "../log/events.ts";
import type { Totals } from "../log/state.ts";
import { type CountText, countView } from "../tokens/count-view.ts";
import { type Item, type Path, projectPath, sumTokens } from "./project-path.ts";

export type LoggedCompaction = LoggedEntry & { entry: CompactionEntry; keptFrom: number };

/** The part of a branch that the model sees. */
export interface Window {
  /** From the first kept entry to the leaf. */
  path: Path;
  compaction: LoggedCompaction | undefined;
  /** Stored leading system messages, which are never summarized. */
  system: Message[];
  /** Later system messages from before the compaction, if `system` does not stand for them. */
  systemRevisions: Message[];
  items: Item[];
}

export const isLoggedCompaction = (logged: LoggedEntry): logged is LoggedCompaction =>
  isCompaction(logged.entry);

export function isDegraded(compaction: LoggedCompaction | undefined): boolean {
  return (compaction?.entry.details as { degraded?: unknown } | null | undefined)?.degraded === true;
}

/** The end of a path that a compaction keeps. If its first kept entry is elsewhere, it keeps nothing before itself. */
export function keptPath(path: Path, compaction: LoggedCompaction | undefined): Path {
  if (!compaction) return path;
  return path.slice(
    path.findIndex(({ position }) => position === compaction.keptFrom || position === compaction.position),
  );
}

/** `path` must reach back to the first kept entry of its newest compaction, or to the root. */
export function buildWindow(path: Path, format: Format): Window {
  const compaction = path.findLast(isLoggedCompaction);
  const kept = keptPath(path, compaction);
  const projected = projectPath(kept, format);
  if (!compaction) {
    const system = projected.filter((item) => item.logged.depth === 0).map((item) => item.message);
    return { path: kept, compaction, system, systemRevisions: [], items: projected.slice(system.length) };
  }
  const { systemMessage, systemMessages, systemRevisions = [] } = compaction.entry;
  // System messages from before the compaction are in its own copy of the prompt.
  const items = projected.filter(
    (item) => item.role !== "system" || item.logged.position > compaction.position,
  );
  return {
    path: kept,
    compaction,
    system: systemMessages ?? (systemMessage ? [systemMessage] : []),
    systemRevisions,
    items,
  };
}

export function totalsOf(
  { path, compaction, system, systemRevisions, items }: Window,
  format: Format,
  countText: CountText,
): Totals {
  const count = (messages: Message[]): number =>
    messages.reduce((sum, message) => sum + countView(format.view(message), countText), 0);
  return {
    tokens: (compaction?.tokens ?? 0) + count(systemRevisions) + sumTokens(items),
    systemTokens: count(system),
    messageCount: system.length + (compaction ? 1 : 0) + items.length,
    compactionId: compaction?.entry.id ?? null,
    degraded: isDegraded(compaction),
    keptFrom: path[0]?.position ?? 0,
  };
}

export function lastContentEditId(path: Path): string | null {
  return path.findLast(({ entry }) => isContextEdit(entry) && !entry.shortened)?.entry.id ?? null;
}

/** The position of the newest compaction or edit, or 0. What a model wrote before it saw another context. */
export function lastChangeAt(path: Path): number {
  return path.findLast(({ entry }) => isCompaction(entry) || isContextEdit(entry))?.position ?? 0;
}
