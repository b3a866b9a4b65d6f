import {
  countView,
  type Dependencies,
  type Format,
  isCompaction,
  isContextEdit,
  type LoggedEntry,
  messageOfEntry,
  storedRole,
} from "@turnfold/core";
import { checkEntryFields } from "@turnfold/formats";
import type { Message } from "@turnfold/protocol";
import { checkCount } from "./check-counts.ts";
import { invalid } from "./read-log-file.ts";

/** What is remembered of each entry while a log is read. */
export type EntryPlace = Pick<LoggedEntry, "position" | "parent" | "depth" | "role">;

/** Refuses an entry that is not valid in its format, or whose facts disagree with it or with earlier entries. */
export function checkEntry(
  logged: LoggedEntry,
  earlier: ReadonlyMap<string, EntryPlace>,
  format: Format,
  deps: Dependencies,
): void {
  const { entry, position, role } = logged;
  if (earlier.has(entry.id)) throw invalid("entry.id: an earlier entry has it too");
  const parent = entry.parentId === null ? { position: 0, depth: 0 } : earlier.get(entry.parentId);
  if (parent?.position !== logged.parent)
    throw invalid("entry.parentId: is not the entry at the position `parent`");
  checkEntryFields(entry, format);
  for (const message of logged.carriedOver ?? []) format.validate(message, "carriedOver");

  const message = messageOfEntry(entry, format);
  const isLeadingSystem = role === "system" && parent.depth === 0;
  if (logged.depth !== parent.depth + Number(role !== undefined && !isLeadingSystem))
    throw invalid("depth: does not follow from its parent's");
  if (!fitsRole(logged, message, format)) throw invalid("role: is not that of the entry");

  const firstKept = isCompaction(entry)
    ? (earlier.get(entry.firstKeptEntryId)?.position ?? position)
    : undefined;
  if (logged.keptFrom !== firstKept)
    throw invalid("keptFrom: is not the position of a compaction's first kept entry");
  const target = isContextEdit(entry) ? earlier.get(entry.targetId) : undefined;
  if (isContextEdit(entry) && !target) throw invalid("entry.targetId: no earlier entry has this id");
  if (logged.revises !== undefined && (logged.revises !== target?.position || !target.role))
    throw invalid("revises: is not the position of the message that the entry edits");

  const shown = isContextEdit(entry)
    ? entry.replacement && format.applyEdit({ role: "user" }, entry.replacement)
    : message;
  if (shown)
    checkCount("tokens", logged.tokens, (countText) => countView(format.view(shown), countText), deps);
}

function fitsRole({ entry, role }: LoggedEntry, message: Message | undefined, format: Format): boolean {
  if (!message || isCompaction(entry)) return role === undefined;
  if (entry.type !== "message") return role === "note";
  const own = format.view(message).role;
  return role === own || role === storedRole(own, format);
}
