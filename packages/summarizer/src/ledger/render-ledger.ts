import type { CountText } from "@turnfold/core";
import { taggedLines } from "@turnfold/protocol";
import { indentRest, renderWords, wordsParagraph } from "../summary/render-words.ts";
import type { SummaryParts } from "../summary/summary-parts.ts";
import { takeWithin } from "../summary/take-within.ts";
import { fitLedger } from "./fit-ledger.ts";

const WORDS_HEADING = "Said earlier, word for word, oldest first:";
const TODO_HEADING = "\nOpen items of the to-do list:";
const TAG_TOKENS = 9;

export function renderLedger(
  { ledger, todos }: Pick<SummaryParts, "ledger" | "todos">,
  maxTokens: number,
  countText: CountText,
): string {
  const costOf = (line: string): number => countText(`${line}\n`);
  const room = maxTokens - TAG_TOKENS;
  const items = (todos?.open ?? []).map(({ id, status, text }) =>
    indentRest(`- ${id ? `#${id} ` : ""}(${status}) ${text}`),
  );
  const wordTokens = costOf([WORDS_HEADING, ...ledger.map(renderWords)].join("\n"));
  const todoRoom = Math.max(room / 2, room - wordTokens) - costOf(TODO_HEADING);
  const todoLines = headed(TODO_HEADING, takeWithin(items, todoRoom, costOf));
  const words = fitLedger(ledger, room - costOf([WORDS_HEADING, ...todoLines].join("\n")), countText);
  return taggedLines("ledger", [...headed(WORDS_HEADING, words.map(wordsParagraph)), ...todoLines]);
}

const headed = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [heading, ...lines] : [];
