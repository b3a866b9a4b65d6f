import type { MessageView } from "@turnfold/protocol";
import { type Item, sumTokens } from "../context/project-path.ts";
import { clipText } from "../entries/clip-text.ts";
import { isBranchSummary } from "../entries/entry-types.ts";
import { textOf } from "../entries/view-text.ts";
import type { Format, Replacement } from "../format.ts";
import { type CountText, countView } from "../tokens/count-view.ts";

/** Below this, a message is little more than the note that says it was shortened. */
const LEAST_MESSAGE_TOKENS = 120;
const LEAST_TEXT_CHARACTERS = 60;

export interface Shortened {
  targetId: string;
  replacement: Replacement;
  tokens: number;
}

/**
 * Edits that bring `items` within `budget` counted tokens, or `undefined` if none can. The largest messages
 * are cut down to one size, and tool results give way before anything else does.
 */
export function planShortening(
  items: readonly Item[],
  budget: number,
  format: Format,
  countText: CountText,
): Shortened[] | undefined {
  const editable = items.filter((item) => item.role !== "system" && !isBranchSummary(item.logged.entry));
  const isResult = (item: Item): boolean =>
    format.view(item.message).parts.some((part) => part.type === "toolResult");
  const edits: Shortened[] = [];
  let excess = sumTokens(items) - budget;

  for (const group of [editable.filter(isResult), editable.filter((item) => !isResult(item))]) {
    const largestFirst = group.toSorted((a, b) => b.tokens - a.tokens);
    const cap = Math.max(LEAST_MESSAGE_TOKENS, levelThatRemoves(largestFirst, excess));
    for (const item of largestFirst) {
      if (excess <= 0 || item.tokens <= cap) break;
      const edit = shortenItem(item, cap, format, countText);
      if (edit.tokens >= item.tokens) continue;
      edits.push(edit);
      excess -= item.tokens - edit.tokens;
    }
  }
  return excess <= 0 ? edits : undefined;
}

/** The size to which the largest items must be cut to remove `excess` tokens. */
function levelThatRemoves(largestFirst: readonly Item[], excess: number): number {
  let sum = 0;
  for (const [index, item] of largestFirst.entries()) {
    sum += item.tokens;
    const level = Math.floor((sum - excess) / (index + 1));
    if (level >= (largestFirst[index + 1]?.tokens ?? 0)) return level;
  }
  return 0;
}

function shortenItem(
  { logged, whole: given }: Item,
  cap: number,
  format: Format,
  countText: CountText,
): Shortened {
  const targetId = logged.entry.id;
  const note = (omitted: number): string =>
    `\n[… ${omitted} characters left out to fit the context window. Recall entry ${targetId} for all of it. …]\n`;
  // The edit makes signed reasoning invalid, and it cannot be clipped, so it goes first.
  const whole = format.withoutSignedReasoning?.(given) ?? given;
  const view = format.view(whole);
  const attachmentsAreBulk = countView(view, () => 0) > cap / 2;
  const attachmentNote = attachmentsAreBulk
    ? `[Attachment left out to fit the context window. It is in entry ${targetId}.]`
    : undefined;

  let characters = firstGuess(view, logged.tokens, cap);
  for (;;) {
    const replacement = format.shorten(whole, {
      clip: (text) => clipText(text, characters, note),
      attachmentNote,
    });
    const tokens = countView(format.view(format.applyEdit(whole, replacement)), countText);
    if (tokens <= cap || characters <= LEAST_TEXT_CHARACTERS) return { targetId, replacement, tokens };
    characters = Math.max(LEAST_TEXT_CHARACTERS, Math.floor(characters * 0.9 * (cap / tokens)));
  }
}

function firstGuess(view: MessageView, tokens: number, cap: number): number {
  const textTokens = Math.max(1, tokens - countView(view, () => 0));
  return Math.max(
    LEAST_TEXT_CHARACTERS,
    Math.floor(textOf(view.parts).length * Math.min(1, cap / textTokens)),
  );
}
