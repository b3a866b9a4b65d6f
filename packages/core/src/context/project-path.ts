import type { Message, MessageView, Role } from "@turnfold/protocol";
import { messageOfEntry, viewOfEntry } from "../entries/entry-message.ts";
import { type ContextEditEntry, isBranchSummary, isContextEdit } from "../entries/entry-types.ts";
import type { Format } from "../format.ts";
import type { LoggedEntry } from "../log/events.ts";
import type { SpanMessage } from "../entries/span-message.ts";

/** Consecutive entries of one branch, oldest first. */
export type Path = readonly LoggedEntry[];

/** A message of a branch, with context edits applied. */
export interface Item {
  logged: LoggedEntry;
  role: Role;
  /** What the model is sent. */
  message: Message;
  tokens: number;
  edited: boolean;
  /** The message before any shortening. Summaries are written from it. */
  whole: Message;
  /** Where the kept part starts if this item opens it: with the unseen entries right before it. */
  opener: LoggedEntry;
}

export function projectPath(path: Path, format: Format): Item[] {
  const newestEdits = new Map<string, LoggedEntry>();
  const contentEdits = new Map<string, LoggedEntry>();
  for (const logged of path) {
    if (!isContextEdit(logged.entry)) continue;
    newestEdits.set(logged.entry.targetId, logged);
    if (!logged.entry.shortened) contentEdits.set(logged.entry.targetId, logged);
  }

  const items: Item[] = [];
  let opener: LoggedEntry | undefined;
  for (const logged of path) {
    if (!logged.role) {
      opener = logged.keptFrom === undefined ? (opener ?? logged) : undefined;
      continue;
    }
    const original = messageOfEntry(logged.entry, format)!;
    const edit = newestEdits.get(logged.entry.id);
    const message = applyEdit(original, edit, format);
    if (!message) continue;
    const whole = edit
      ? (applyEdit(original, contentEdits.get(logged.entry.id), format) ?? message)
      : original;
    items.push({
      logged,
      role: logged.role,
      message,
      tokens: (edit ?? logged).tokens,
      edited: edit !== undefined,
      whole,
      opener: opener ?? logged,
    });
    opener = undefined;
  }
  return items;
}

function applyEdit(message: Message, edit: LoggedEntry | undefined, format: Format): Message | undefined {
  if (!edit) return message;
  const { replacement } = edit.entry as ContextEditEntry;
  return replacement ? format.applyEdit(message, replacement) : undefined;
}

export function spanMessageOf({ logged: { entry }, role, whole }: Item, format: Format): SpanMessage {
  const view: MessageView = isBranchSummary(entry) ? viewOfEntry(entry, format)! : format.view(whole);
  return { entryId: entry.id, view: { ...view, role } };
}

export function sumTokens(items: ReadonlyArray<{ tokens: number }>): number {
  return items.reduce((sum, item) => sum + item.tokens, 0);
}
