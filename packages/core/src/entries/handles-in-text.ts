import type { Entry } from "@turnfold/protocol";
import { parseJson } from "@turnfold/protocol/json";
import type { LoggedEntry } from "../log/events.ts";
import type { Replacement } from "../format.ts";
import { isCompaction, isContextEdit } from "./entry-types.ts";

/** A recall handle as a summary or a shortened message quotes it, also inside JSON. */
const QUOTED_HANDLE = /( the handle \\?")[\w-]{1,1100}\.\d{1,9}\.[\w-]{16}/g;

/** A session that is imported gets new handles, and a text that quotes an old one is still the same text. */
export const withoutHandles = (text: string): string =>
  text.includes(" the handle ") ? text.replace(QUOTED_HANDLE, "$1") : text;

/**
 * An entry from another log, with a handle that opens this one. The handle's place follows from the entry's, so
 * a made-up handle in a message cannot be turned into one for another branch.
 */
export function withNewHandle(
  entry: Entry,
  parent: number,
  find: (entryId: string) => Pick<LoggedEntry, "position" | "parent"> | undefined,
  handleAt: (position: number) => string | undefined,
): Entry {
  if (isCompaction(entry) && entry.recallHandle) {
    const beforeCut = find(entry.firstKeptEntryId)?.parent ?? parent;
    return { ...entry, recallHandle: beforeCut > 0 ? handleAt(beforeCut) : undefined };
  }
  const target = isContextEdit(entry) && entry.shortened ? find(entry.targetId) : undefined;
  const handle = target && handleAt(target.position);
  if (!handle) return entry;
  const replacement = JSON.stringify(entry.replacement).replace(
    QUOTED_HANDLE,
    (_all, opening: string) => opening + handle,
  );
  return { ...entry, replacement: parseJson(replacement) as Replacement };
}
