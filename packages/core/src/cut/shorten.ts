import type { MessageView } from "@turnfold/protocol";
import type { Dependencies } from "../dependencies.ts";
import { clipText } from "../entries/clip-text.ts";
import { isBranchSummary } from "../entries/entry-types.ts";
import { textOf } from "../entries/view-text.ts";
import type { Format, Replacement } from "../format.ts";
import { fingerprintOf } from "../history/fingerprint.ts";
import { fingerprintOfEntry } from "../log/upgrade-event.ts";
import { countView } from "../tokens/count-view.ts";
import { type BranchMessage, sumTokens } from "../view/project-path.ts";

/** Below this, a message is little more than the note that says it was shortened. */
const LEAST_MESSAGE_TOKENS = 120;
const LEAST_TEXT_CHARACTERS = 60;

export interface Shortener {
  format: Format;
  deps: Dependencies;
  /** Only then does a note tell the agent to recall. */
  hasRecall: boolean;
}

export interface Shortened {
  targetId: string;
  replacement: Replacement;
  tokens: number;
  /** By these the shortened message is recognized if it is sent back. */
  fingerprint: string;
  fingerprintBefore: string;
}

/**
 * Edits that bring `messages` within `room` counted tokens, or `undefined` if none can. The largest messages
 * are cut down to one size, and tool results give way before anything else does.
 */
export function planShortening(
  messages: readonly BranchMessage[],
  room: number,
  how: Shortener,
): Shortened[] | undefined {
  const editable = messages.filter(
    (stored) => stored.role !== "system" && !isBranchSummary(stored.logged.entry),
  );
  const isResult = (stored: BranchMessage): boolean =>
    how.format.view(stored.message).parts.some((part) => part.type === "toolResult");
  const edits: Shortened[] = [];
  let excess = sumTokens(messages) - room;

  for (const group of [editable.filter(isResult), editable.filter((stored) => !isResult(stored))]) {
    const largestFirst = group.toSorted((a, b) => b.tokens - a.tokens);
    const cap = Math.max(LEAST_MESSAGE_TOKENS, levelThatRemoves(largestFirst, excess));
    for (const stored of largestFirst) {
      if (excess <= 0 || stored.tokens <= cap) break;
      const edit = shortenMessage(stored, cap, how);
      if (edit.tokens >= stored.tokens) continue;
      edits.push(edit);
      excess -= stored.tokens - edit.tokens;
    }
  }
  return excess <= 0 ? edits : undefined;
}

/** The size to which the largest messages must be cut to remove `excess` tokens. */
function levelThatRemoves(largestFirst: readonly BranchMessage[], excess: number): number {
  let sum = 0;
  for (const [index, stored] of largestFirst.entries()) {
    sum += stored.tokens;
    const level = Math.floor((sum - excess) / (index + 1));
    if (level >= (largestFirst[index + 1]?.tokens ?? 0)) return level;
  }
  return 0;
}

function shortenMessage(
  { logged, whole: given, contentEdit }: BranchMessage,
  cap: number,
  how: Shortener,
): Shortened {
  const { format, deps } = how;
  const targetId = logged.entry.id;
  const pointer = how.hasRecall
    ? `Recall entry ${targetId} for all of it.`
    : `All of it is stored as entry ${targetId}.`;
  const note = (omitted: number): string =>
    `\n[… ${omitted} characters left out to fit the context window. ${pointer} …]\n`;
  // The edit makes signed reasoning invalid, and it cannot be clipped, so it goes first.
  const whole = format.withoutSignedReasoning?.(given) ?? given;
  const view = format.view(whole);
  const attachmentsAreBulk = countView(view, () => 0) > cap / 2;
  const attachmentNote = attachmentsAreBulk
    ? `[Attachment left out to fit the context window. It is in entry ${targetId}.]`
    : undefined;

  let characters = firstGuess(view, (contentEdit ?? logged).tokens, cap);
  for (;;) {
    const replacement = format.shorten(whole, {
      clip: (text) => clipText(text, characters, note),
      attachmentNote,
    });
    const shortened = format.view(format.applyEdit(given, replacement));
    const tokens = countView(shortened, deps.countText);
    if (tokens <= cap || characters <= LEAST_TEXT_CHARACTERS) {
      const fingerprintBefore = contentEdit?.fingerprint ?? fingerprintOfEntry(logged, format, deps.digest);
      return {
        targetId,
        replacement,
        tokens,
        fingerprint: fingerprintOf(shortened, deps.digest),
        fingerprintBefore,
      };
    }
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
