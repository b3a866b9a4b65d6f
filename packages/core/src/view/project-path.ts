import type { Message, Role } from "@turnfold/protocol";
import { messageOfEntry, viewOfEntry } from "../entries/entry-message.ts";
import { type ContextEditEntry, isBranchSummary, isContextEdit } from "../entries/entry-types.ts";
import type { SpanMessage } from "../entries/span-message.ts";
import type { Format } from "../format.ts";
import type { LoggedEntry } from "../log/events.ts";

/** Entries of one branch, oldest first. */
export type Path = readonly LoggedEntry[];

/** A message of a branch, with its edits applied. */
export interface BranchMessage {
  logged: LoggedEntry;
  role: Role;
  /** What the model is sent. */
  message: Message;
  tokens: number;
  /** The message before any shortening. Summaries are written from it. */
  whole: Message;
  /** The newest edit that changed what it says. */
  contentEdit?: LoggedEntry;
  /** The shortening in force. */
  shortening?: LoggedEntry;
  /** Where the kept part starts if this message opens it: with the unseen entries right before it. */
  opener: LoggedEntry;
}

export function projectPath(path: Path, format: Format): BranchMessage[] {
  const contentEdits = new Map<string, LoggedEntry>();
  const shortenings = new Map<string, LoggedEntry>();
  for (const logged of path) {
    if (!isContextEdit(logged.entry)) continue;
    const { targetId, shortened } = logged.entry;
    shortenings.delete(targetId);
    (shortened ? shortenings : contentEdits).set(targetId, logged);
  }

  const messages: BranchMessage[] = [];
  let opener: LoggedEntry | undefined;
  for (const logged of path) {
    if (!logged.role) {
      const mayOpen = logged.keptFrom === undefined && !isContextEdit(logged.entry);
      opener = mayOpen ? (opener ?? logged) : undefined;
      continue;
    }
    const contentEdit = contentEdits.get(logged.entry.id);
    const shortening = shortenings.get(logged.entry.id);
    const whole = applyEdit(messageOfEntry(logged.entry, format)!, contentEdit, format);
    if (!whole) continue;
    messages.push({
      logged,
      role: logged.role,
      message: applyEdit(whole, shortening, format) ?? whole,
      tokens: (shortening ?? contentEdit ?? logged).tokens,
      whole,
      contentEdit,
      shortening,
      opener: opener ?? logged,
    });
    opener = undefined;
  }
  return messages;
}

function applyEdit(message: Message, edit: LoggedEntry | undefined, format: Format): Message | undefined {
  if (!edit) return message;
  const { replacement } = edit.entry as ContextEditEntry;
  if (!replacement) return undefined;
  return edit.revises === undefined
    ? format.applyEdit(message, replacement)
    : (replacement.message as Message);
}

export function spanMessageOf(
  { logged: { entry, position }, role, whole, contentEdit }: BranchMessage,
  format: Format,
): SpanMessage {
  const view = isBranchSummary(entry) && !contentEdit ? viewOfEntry(entry, format)! : format.view(whole);
  return {
    entryId: entry.id,
    position,
    view: { ...view, role },
    ...(view.role === "system" && { fromSystem: true }),
  };
}

/** The entries that edits on the path have changed or left out. A shortening changes nothing that they say. */
export function editedEntryIds(path: Path): Set<string> {
  return new Set(
    // A revision withdraws the summaries that hold its target, so those that stand have its text already.
    path.flatMap(({ entry, revises }) =>
      isContextEdit(entry) && !entry.shortened && revises === undefined ? [entry.targetId] : [],
    ),
  );
}

export function sumTokens(sized: ReadonlyArray<{ tokens: number }>): number {
  return sized.reduce((sum, { tokens }) => sum + tokens, 0);
}
