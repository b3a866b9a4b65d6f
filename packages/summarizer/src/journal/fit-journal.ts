import { type CountText, sumTokens } from "@turnfold/core";
import { clipWords } from "../ledger/clip-words.ts";
import type { JournalLine, SummaryParts, Words } from "../summary/summary-parts.ts";
import { wordsLine } from "./render-journal.ts";

/** Older tool traffic is not worth rereading on every call, however large the window. */
export const MAX_TOOL_TOKENS = 24_000;
/** In a full journal, one pasted document must not push out everything said before it. */
const MESSAGE_SHARE = 0.25;
const MIN_MESSAGE_TOKENS = 100;
const KINDS = ["quotes", "calls", "words"] as const;

export interface FittedJournal extends Pick<SummaryParts, "journal" | "dropped"> {
  /** The words that left it, oldest first. */
  droppedWords: Words[];
  clipsWords: boolean;
}

export const journalTokens = (lines: readonly JournalLine[]): number =>
  lines.reduce((sum, line) => sum + line.tokens + ("call" in line ? (line.quote?.tokens ?? 0) : 0), 0);

/** Drops quotations, then calls, then words, each oldest first, until the lines fit. */
export function fitJournal(
  parts: Pick<SummaryParts, "journal" | "dropped">,
  room: number,
  countText: CountText,
): FittedJournal {
  let { journal, dropped } = parts;
  const noteDropped = (kind: (typeof KINDS)[number], { position }: JournalLine): void => {
    if (!dropped || KINDS.indexOf(kind) >= KINDS.indexOf(dropped.kind)) dropped = { kind, position };
  };
  const wordTokens = (): number => sumTokens(journal.filter((line) => "speaker" in line));

  let clipsWords = false;
  if (wordTokens() > room) {
    const allowance = Math.max(MIN_MESSAGE_TOKENS, room * MESSAGE_SHARE);
    journal = journal.map((line) => {
      if ("call" in line || line.tokens <= allowance) return line;
      clipsWords = true;
      return wordsLine(clipWords(line, line.tokens, allowance), countText);
    });
  }

  let excess = journalTokens(journal) - Math.min(room, wordTokens() + MAX_TOOL_TOKENS);
  journal = journal.map((line) => {
    if (excess <= 0 || "speaker" in line || !line.quote) return line;
    const { quote, ...bare } = line;
    excess -= quote.tokens;
    noteDropped("quotes", line);
    return bare;
  });
  const droppedWords: Words[] = [];
  for (const kind of ["calls", "words"] as const) {
    journal = journal.filter((line) => {
      if (excess <= 0 || (kind === "calls" && "speaker" in line)) return true;
      excess -= line.tokens;
      noteDropped(kind, line);
      if ("speaker" in line) {
        const { tokens: _tokens, ...words } = line;
        droppedWords.push(words);
      }
      return false;
    });
  }
  return { journal, dropped, droppedWords, clipsWords };
}
