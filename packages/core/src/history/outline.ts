import type { Role } from "@turnfold/protocol";
import { isContextEdit } from "../entries/entry-types.ts";
import type { Format } from "../format.ts";
import type { LoggedEntry } from "../log/events.ts";
import { fingerprintOfEntry } from "../log/upgrade-event.ts";
import type { Digest } from "./fingerprint.ts";

/** The little that matching needs to know of an entry, so that a whole branch of them stays in memory. */
export interface OutlineEntry extends Pick<LoggedEntry, "position" | "parent" | "tokens" | "revises"> {
  id: string;
  /** Set on messages, leading system messages aside. */
  role?: Role;
  /** Set on those, and on revisions that do not remove their target. */
  fingerprint?: string;
  /** For an edit that changes what its target says. */
  targetId?: string;
}

/** A message as it stands on a branch. */
export interface StoredMessage extends Pick<OutlineEntry, "position" | "parent" | "tokens" | "id"> {
  role: Role;
  fingerprint: string;
  /** How many messages right before it have been removed. */
  removedBefore: number;
}

export function outlineEntryOf(logged: LoggedEntry, format: Format, digest: Digest): OutlineEntry {
  const { position, parent, tokens, revises, entry } = logged;
  const role = logged.depth > 0 ? logged.role : undefined;
  const fingerprint = role ? fingerprintOfEntry(logged, format, digest) : logged.fingerprint;
  const targetId = isContextEdit(entry) && !entry.shortened ? entry.targetId : undefined;
  return { position, parent, tokens, revises, id: entry.id, role, fingerprint, targetId };
}

/** The messages among a branch's entries, oldest first, with the caller's revisions applied. */
export function storedMessagesOf(outline: readonly OutlineEntry[]): StoredMessage[] {
  const revisions = newestRevisions(outline);
  const messages: StoredMessage[] = [];
  let removedBefore = 0;
  for (const entry of outline) {
    const { position, parent, id, role } = entry;
    if (!role) continue;
    const { fingerprint, tokens } = revisions.get(position) ?? entry;
    if (fingerprint) messages.push({ position, parent, id, role, fingerprint, tokens, removedBefore });
    removedBefore = fingerprint ? 0 : removedBefore + 1;
  }
  return messages;
}

/** By the log position of the message that each revises. */
export function newestRevisions<Revision extends Pick<OutlineEntry, "revises">>(
  entries: readonly Revision[],
): Map<number, Revision> {
  const revisions = new Map<number, Revision>();
  for (const entry of entries) if (entry.revises !== undefined) revisions.set(entry.revises, entry);
  return revisions;
}
