import { type BranchMessage, type SpanMessage, sumTokens, type Thread } from "@turnfold/core";
import { inOneStep, inSlices } from "@turnfold/slices";
import { MAX_TOOL_TOKENS } from "../journal/fit-journal.ts";
import { updateTodos } from "../ledger/update-todos.ts";
import { pairToolExchanges } from "../span/tool-exchanges.ts";
import { addToJournal } from "../summary/add-span.ts";
import type { SummaryParts } from "../summary/summary-parts.ts";
import { preparedMessagesOf, slicesOf } from "./summary-request.ts";

/** `addToJournal` for a span of any size. It starts at the end, and skips the calls that no journal has room for. */
export async function addLongSpan(
  before: SummaryParts,
  span: readonly BranchMessage[],
  kept: SpanMessage[],
  { format, settings: { fileTools }, deps: { countText } }: Thread,
): Promise<SummaryParts> {
  let parts = before;
  const slices: SpanMessage[][] = [];
  for (const slice of slicesOf(span).reverse()) {
    const end = slice.at(-1)?.logged.position ?? 0;
    const laterCalls = parts.journal.filter((line) => "call" in line && line.position > end);
    const wordsOnly = sumTokens(laterCalls) > MAX_TOOL_TOKENS;
    const prepared = await preparedMessagesOf(slice, format, { wordsOnly });
    parts = await inSlices(addToJournal(parts, prepared, { kept, fileTools, countText }));
    slices.unshift(prepared.filter(({ view }) => !view.unsent));
  }
  // Each change to the list builds on the one before, so these go from the start.
  let { todos } = before;
  for (const slice of slices)
    todos = await inOneStep(() => updateTodos(todos, slice, pairToolExchanges(slice)));
  return { ...parts, todos };
}
