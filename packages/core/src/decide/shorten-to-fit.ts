import { planShortening, type Shortened } from "../cut/shorten.ts";
import { type BranchMessage, sumTokens } from "../view/project-path.ts";
import type { Decision } from "./decision.ts";
import { cuttableOf, stayingMessages } from "./plan-cut.ts";
import { roomOf, SUMMARY_FRAME_TOKENS } from "./room.ts";

/** A result cut to less than this is not worth sparing the wait for a summary. */
const LEAST_USEFUL_TOKENS = 1000;

/** Tries each room in turn, so that a roomy one can be preferred to one that only just fits. */
export function firstShortening(
  decision: Decision,
  messages: readonly BranchMessage[],
  rooms: number[],
): Shortened[] | undefined {
  for (const room of rooms) {
    const edits = planShortening(messages, Math.floor(room), decision);
    if (edits) return edits;
  }
  return undefined;
}

export function appendEdits(decision: Decision, edits: readonly Shortened[]): void {
  for (const { targetId, replacement, tokens, fingerprint, fingerprintBefore } of edits) {
    decision.appendEntry(
      { type: "context_edit", targetId, replacement, shortened: true },
      { tokens, echo: fingerprint, echoOf: fingerprintBefore },
    );
  }
}

/** Shortens messages so that they fit one of the rooms, and says whether it did. */
export function shortenToFit(
  decision: Decision,
  messages: readonly BranchMessage[],
  rooms: number[],
): boolean {
  const edits = firstShortening(decision, messages, rooms);
  if (!edits?.length) return false;
  appendEdits(decision, edits);
  decision.resetContext();
  return true;
}

/** The last group and the staying messages are always kept. If they cannot fit, they are shortened with no waiting. */
export function shortenOversizedTail(decision: Decision): boolean {
  const { messages, compaction } = decision.branch;
  const room = roomOf(decision);
  const tailStart = cuttableOf(decision, 0).points.at(-1) ?? 0;
  const tail = [...new Set([...stayingMessages(decision), ...messages.slice(tailStart)])];
  const beforeTail = (compaction?.tokens ?? 0) + sumTokens(messages) - sumTokens(tail);
  const available = room.total - Math.min(beforeTail, room.summary + SUMMARY_FRAME_TOKENS);
  if (sumTokens(tail) <= available) return false;

  const freeNow = room.total - beforeTail;
  const generous = Math.max(freeNow / 2, Math.min(room.keep, available / 2));
  const fitsAtOnce = freeNow >= Math.min(LEAST_USEFUL_TOKENS, available / 8);
  return shortenToFit(decision, tail, [fitsAtOnce ? Math.min(generous, freeNow * 0.9) : generous, available]);
}
