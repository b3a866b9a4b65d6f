import { type FoldSources, type FoldWriter, summarizes } from "@turnfold/core";
import { readFileLists } from "@turnfold/protocol";
import { withoutPauses } from "@turnfold/slices";
import { isSummarized, prepareMessage } from "../span/prepare-message.ts";
import { addToJournal } from "../summary/add-span.ts";
import { composeSummary } from "../summary/compose-summary.ts";
import { collectFileLists, joinFileLists } from "../summary/file-lists.ts";
import { readParts, withoutEntries } from "../summary/read-parts.ts";
import { NO_PARTS, type SummaryParts } from "../summary/summary-parts.ts";

/** Adds a span to the journal, and puts a draft's notes in the place of the lines that they cover. */
export const writeFold: FoldWriter = (sources) => {
  const { previous, draft, editedEntryIds = new Set<string>(), fileTools } = sources;
  const span = sources.span
    .filter((message) => isSummarized(message) && !(draft && summarizes(draft.cut, message.position)))
    .map(prepareMessage);
  const before = previous ? readParts(previous, previous.cut.keptFrom) : NO_PARTS;
  const base = withoutEntries(draft ? withDraft(before, draft) : before, editedEntryIds);
  const known = [draft, previous].flatMap((stored) =>
    stored ? readFileLists(stored.details, stored.summary) : [],
  );
  const files = collectFileLists(joinFileLists(known), span, fileTools);
  const journaled = withoutPauses(addToJournal(base, span, sources));
  const { parts, ...composed } = composeSummary(journaled, files, sources);
  return { ...composed, details: { ...files, parts } };
};

function withDraft(before: SummaryParts, draft: NonNullable<FoldSources["draft"]>): SummaryParts {
  const written = readParts(draft, draft.cut.keptFrom);
  const isLater = ({ position }: { position: number }): boolean => !summarizes(draft.cut, position);
  return {
    ...written,
    ledger: [...written.ledger, ...before.ledger.filter(isLater)],
    todos: before.todos && isLater(before.todos) ? before.todos : written.todos,
    journal: [...written.journal, ...before.journal.filter(isLater)],
    dropped: before.dropped && isLater(before.dropped) ? before.dropped : written.dropped,
  };
}
