import type { StoredSummary } from "@turnfold/core";
import { splitSummary } from "@turnfold/protocol";
import { fieldsOf, isString, itemsOf } from "@turnfold/protocol/json";
import { NO_PARTS, type SummaryParts, summaryPartsSchema, type Words } from "./summary-parts.ts";

/** The parts in a summary's `details`, which may come from any imported file. */
export function storedParts(details: unknown): SummaryParts | undefined {
  return summaryPartsSchema.safeParse(fieldsOf(details).parts).data;
}

/** The parts of any summary whose cut is at `keptFrom`. */
export function readParts(stored: StoredSummary, keptFrom: number): SummaryParts {
  const parts = storedParts(stored.details);
  if (!parts) return carriedParts(stored);
  // An imported summary has the positions of another log, but none of its messages can lie after its cut.
  const beforeCut = <Item extends { position: number }>(item: Item): Item =>
    item.position < keptFrom ? item : { ...item, position: Math.max(0, keptFrom - 1) };
  const { ledger, journal, todos, dropped } = parts;
  return {
    ...parts,
    ledger: ledger.map(beforeCut),
    journal: journal.map(beforeCut),
    todos: todos && beforeCut(todos),
    dropped: dropped && beforeCut(dropped),
  };
}

/** Another program's summary becomes the sections. If it is one of ours without its data, the rest becomes notes. */
function carriedParts({ summary, details }: StoredSummary): SummaryParts {
  const { sections, notes, ledger: ledgerText, journal } = splitSummary(summary);
  const ledger = itemsOf(fieldsOf(fieldsOf(details).ledger).userMessages).flatMap(readUserMessage);
  const texts = [notes, ledger.length > 0 ? "" : ledgerText, journal].filter(Boolean);
  const blocks = texts.map((text) => ({ firstEntryId: "", lastEntryId: "", text }));
  return { ...NO_PARTS, sections, notes: blocks, ledger };
}

/** Log format 1 kept the user's messages in `details.ledger`. */
function readUserMessage(item: unknown): Words[] {
  const { entryId, text, clipped } = fieldsOf(item);
  if (!isString(entryId) || !isString(text)) return [];
  return [{ position: 0, entryId, speaker: "user", text, ...(clipped === true && { clipped }) }];
}

/** Without what the parts quote from entries that were edited or left out since. */
export function withoutEntries(parts: SummaryParts, entryIds: ReadonlySet<string>): SummaryParts {
  const stands = ({ entryId }: { entryId: string }): boolean => !entryIds.has(entryId);
  return { ...parts, ledger: parts.ledger.filter(stands), journal: parts.journal.filter(stands) };
}

/** The entries that have a line in a summary's journal. */
export function journalEntryIds(details: unknown): Set<string> {
  return new Set(storedParts(details)?.journal.map(({ entryId }) => entryId));
}
