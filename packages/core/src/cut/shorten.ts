import type { Message, MessageView } from "@turnfold/protocol";
import { hasRecall, recallHandleOf } from "../decide/has-recall.ts";
import type { Thread } from "../decide/thread.ts";
import { clipText } from "../entries/clip-text.ts";
import { isBranchSummary } from "../entries/entry-types.ts";
import { innerParts } from "../entries/find-parts.ts";
import { textOf } from "../entries/view-text.ts";
import type { Replacement } from "../format.ts";
import { fingerprintOf } from "../history/fingerprint.ts";
import { fingerprintOfEntry } from "../log/upgrade-event.ts";
import { countView } from "../tokens/count-view.ts";
import { modelSurcharge } from "../tokens/model-surcharge.ts";
import { type BranchMessage, sumTokens } from "../view/project-path.ts";
import { renderOptionsOf } from "../view/render.ts";

/** Below this, a message is little more than the note that says it was shortened. */
const LEAST_MESSAGE_TOKENS = 120;
const LEAST_TEXT_CHARACTERS = 60;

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
  thread: Thread,
): Shortened[] | undefined {
  const { format } = thread;
  const editable = messages.filter(
    (stored) =>
      stored.role !== "system" &&
      !isBranchSummary(stored.logged.entry) &&
      !format.holdsCompaction?.(stored.message),
  );
  const isResult = (stored: BranchMessage): boolean =>
    format.view(stored.message).parts.some((part) => part.type === "toolResult");
  const edits: Trial[] = [];
  let excess = sumTokens(messages) - room;

  for (const group of [editable.filter(isResult), editable.filter((stored) => !isResult(stored))]) {
    const largestFirst = group.toSorted((a, b) => b.tokens - a.tokens);
    const cap = Math.max(LEAST_MESSAGE_TOKENS, levelThatRemoves(largestFirst, excess));
    for (const stored of largestFirst) {
      if (excess <= 0 || stored.tokens <= cap) break;
      const edit = shortenMessage(stored, cap, thread);
      if (edit.tokens >= stored.tokens) continue;
      edits.push(edit);
      excess -= stored.tokens - edit.tokens;
    }
  }
  return excess <= 0 ? edits.map((edit) => edit.describe()) : undefined;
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

/** Describing an edit takes hashing it, which is left until it is known to be of use. */
interface Trial {
  tokens: number;
  describe(): Shortened;
}

function shortenMessage(stored: BranchMessage, cap: number, thread: Thread): Trial {
  const { logged, contentEdit } = stored;
  const { id } = logged.entry;
  const handle = recallHandleOf(thread, logged.position);
  const pointer = hasRecall(thread.state.config)
    ? `Recall entry ${id}${handle ? ` with the handle "${handle}"` : ""} for all of it.`
    : `All of it is stored as entry ${id}.`;
  const note = (omitted: number): string =>
    `\n[… ${omitted} characters left out to fit the context window. ${pointer} …]\n`;
  const whole = withReasoningThatMayStay(stored.whole, cap, thread);
  const view = thread.format.view(whole);
  const tokensBesideText = countView(view, () => 0) + surchargeOf(view, thread);
  const textTokens = Math.max(1, (contentEdit ?? logged).tokens - tokensBesideText);

  let dropsAttachments = tokensBesideText > cap / 2;
  let characters =
    innerParts(view.parts).reduce((sum, part) => sum + textOf([part]).length, 0) *
    Math.min(1, cap / textTokens);
  for (;;) {
    const kept = Math.max(LEAST_TEXT_CHARACTERS, Math.floor(characters));
    let longest = 0;
    const replacement = thread.format.shorten(whole, {
      clip(text) {
        longest = Math.max(longest, text.length);
        return clipText(text, kept, note);
      },
      attachmentNote: dropsAttachments ? attachmentNoteFor(stored) : undefined,
    });
    const isUnchanged = longest <= kept && !dropsAttachments && whole === stored.whole;
    const edited = isUnchanged ? view : thread.format.view(thread.format.applyEdit(whole, replacement));
    const tokens = isUnchanged ? (contentEdit ?? logged).tokens : tokensOf(edited, thread);
    const isShortest = Math.min(kept, longest) <= LEAST_TEXT_CHARACTERS;
    if (tokens <= cap || (isShortest && dropsAttachments))
      return { tokens, describe: () => describeEdit(stored, replacement, thread, edited, tokens) };
    dropsAttachments ||= isShortest;
    characters = Math.min(kept, longest) * 0.9 * (cap / tokens);
  }
}

/** Signed reasoning cannot be clipped. It goes first if the edit would make it invalid, or if it is the bulk. */
function withReasoningThatMayStay(message: Message, cap: number, thread: Thread): Message {
  const { format, deps } = thread;
  const unsigned = format.withoutSignedReasoning?.(message) ?? message;
  if (unsigned === message || renderOptionsOf(thread).dropsReasoning) return unsigned;
  const sizeOf = (measured: Message): number => countView(format.view(measured), deps.countText);
  return sizeOf(message) - sizeOf(unsigned) > cap / 2 ? unsigned : message;
}

export const attachmentNoteFor = ({ logged }: BranchMessage): string =>
  `[Attachment left out to fit the context window. It is in entry ${logged.entry.id}.]`;

export function describeEdit(
  { logged, whole, contentEdit }: BranchMessage,
  replacement: Replacement,
  thread: Thread,
  view: MessageView = thread.format.view(thread.format.applyEdit(whole, replacement)),
  tokens: number = tokensOf(view, thread),
): Shortened {
  const { format, deps } = thread;
  return {
    targetId: logged.entry.id,
    replacement,
    tokens,
    fingerprint: fingerprintOf(view, deps.digest),
    fingerprintBefore: contentEdit?.fingerprint ?? fingerprintOfEntry(logged, format, deps.digest),
  };
}

const surchargeOf = (view: MessageView, { state, format, deps }: Thread): number =>
  modelSurcharge(view, state.config, format, deps);

const tokensOf = (view: MessageView, thread: Thread): number =>
  countView(view, thread.deps.countText) + surchargeOf(view, thread);
