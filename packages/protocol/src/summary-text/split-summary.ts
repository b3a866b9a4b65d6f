import { parseCompactionSummary } from "./parse-compaction-summary.ts";
import { splitTaggedEnd } from "./tagged-lines.ts";

/** The parts of a summary's text before its file lists, without their tags. A part that it lacks is empty. */
export function splitSummary(text: string): Record<"sections" | "notes" | "ledger" | "journal", string> {
  const journal = splitTaggedEnd(parseCompactionSummary(text).body, "journal");
  const ledger = splitTaggedEnd(journal.before, "ledger");
  const notes = splitTaggedEnd(ledger.before, "notes");
  return {
    sections: notes.before,
    notes: notes.content.trim(),
    ledger: ledger.content.trim(),
    journal: journal.content.trim(),
  };
}
