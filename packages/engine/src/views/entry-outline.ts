import { isMessage, type LoggedEntry } from "@turnfold/core";
import type { Entry, TreeEntry } from "@turnfold/protocol";
import { fieldLines } from "./display-parts.ts";

/** An entry's place in the tree and in time. An imported entry keeps the time at which it was first written. */
export const placeOf = ({ entry, at }: LoggedEntry): Pick<TreeEntry, "id" | "parentId" | "at"> => ({
  id: entry.id,
  parentId: entry.parentId,
  at: Date.parse(entry.timestamp) || at,
});

export const kindOf = ({ entry, role }: LoggedEntry): string => (isMessage(entry) && role) || entry.type;

/** For entries that are no message: labels, edits, model changes and types that nobody knows. */
export function ownFieldsText({
  type: _type,
  id: _id,
  parentId: _parent,
  timestamp: _time,
  ...fields
}: Entry): string {
  return fieldLines(fields);
}
