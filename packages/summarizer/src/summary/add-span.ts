import type { CountText, FoldSources, SpanMessage } from "@turnfold/core";
import type { Steps } from "@turnfold/slices";
import { journalLines } from "../journal/journal-lines.ts";
import { clipWords } from "../ledger/clip-words.ts";
import { belongsInLedger, fitLedger, LEDGER_TOKENS } from "../ledger/fit-ledger.ts";
import { updateTodos } from "../ledger/update-todos.ts";
import { wordsIn } from "../span/read-words.ts";
import { pairToolExchanges } from "../span/tool-exchanges.ts";
import type { SummaryParts, Words } from "./summary-parts.ts";

/** Adds prepared messages that no notes cover. */
export function* addToJournal(
  parts: SummaryParts,
  span: readonly SpanMessage[],
  sources: Pick<FoldSources, "kept" | "fileTools" | "countText">,
): Steps<SummaryParts> {
  const sent = span.filter(({ view }) => !view.unsent);
  const exchanges = pairToolExchanges(sent);
  // A message that earlier cuts left out comes late, and goes back to its place.
  const journal = [...parts.journal, ...(yield* journalLines(sent, exchanges, sources))].sort(
    (a, b) => a.position - b.position,
  );
  return { ...parts, journal, todos: updateTodos(parts.todos, sent, exchanges) };
}

/** Adds what must not erode from prepared messages that the sections and notes stand for. */
export function addToLedger(
  parts: SummaryParts,
  span: readonly SpanMessage[],
  countText: CountText,
): SummaryParts {
  const sent = span.filter(({ view }) => !view.unsent);
  const exchanges = pairToolExchanges(sent);
  const words = sent.flatMap((message) =>
    message.view.parts.flatMap((part) => wordsIn(message, part, exchanges.get(part)) ?? []),
  );
  // Folds may have taken some of these messages in already.
  const entryIds = new Set(sent.map(({ entryId }) => entryId));
  const earlier = parts.ledger.filter(({ entryId }) => !entryIds.has(entryId));
  const later = sent.filter(({ position }) => position > (parts.todos?.position ?? 0));
  const ledger = [...earlier, ...words.filter(belongsInLedger).map(withinLedger)];
  return {
    ...parts,
    ledger: ledger.length > MOST_LEDGER_MESSAGES ? fitLedger(ledger, 4 * LEDGER_TOKENS, countText) : ledger,
    todos: updateTodos(parts.todos, later, exchanges),
  };
}

/** Several times what a ledger can show. Fitting one goes over its words many times, so the excess is shed once. */
const MOST_LEDGER_MESSAGES = 2000;
const MOST_LEDGER_CHARACTERS = 50_000;

const withinLedger = (words: Words): Words => clipWords(words, words.text.length, MOST_LEDGER_CHARACTERS);
