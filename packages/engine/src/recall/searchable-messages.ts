import {
  type ContextEditEntry,
  type Format,
  isCompaction,
  isContextEdit,
  isKeptFromModel,
  isRecallName,
  type LoggedEntry,
  projectPath,
  type SpanMessage,
  spanMessageOf,
} from "@turnfold/core";
import type { Entry, Part } from "@turnfold/protocol";

export const isRecallCall = (part: Part): boolean => part.type === "toolCall" && isRecallName(part.name);

/** Our own shortenings do not count, since recall is there to undo them. */
export const isContentEdit = (entry: Entry): entry is ContextEditEntry =>
  isContextEdit(entry) && !entry.shortened;

export const changesView = (entry: Entry): boolean => isCompaction(entry) || isContextEdit(entry);

/** The messages among entries, with the edits among them. Hits reach the model, so what is kept from it is left out. */
export function searchableMessages(entries: readonly LoggedEntry[], format: Format): SpanMessage[] {
  return projectPath(entries, format)
    .map((stored) => spanMessageOf(stored, format))
    .filter(({ view }) => !isKeptFromModel(view));
}
