import { TurnfoldError } from "@turnfold/protocol";
import { chooseCut, chooseDraftCut, type Cuttable, keptSizes } from "../cut/choose-cut.ts";
import { findCutPoints } from "../cut/cut-points.ts";
import { providerCompaction } from "../cut/provider-compaction.ts";
import { volatilePositions } from "../history/volatile.ts";
import { type LoggedEntry, originalIdOf } from "../log/events.ts";
import type { Cut } from "../log/work.ts";
import { lastEditOfSpan } from "../view/cut-on-branch.ts";
import { type BranchMessage, sumTokens } from "../view/project-path.ts";
import { isAhead } from "../view/viewed-branch.ts";
import { roomOf, SUMMARY_FRAME_TOKENS, targetOf } from "./room.ts";
import type { Thread } from "./thread.ts";

/** Further back than any result lies from its call. */
const LOOK_BACK_MESSAGES = 1000;
const MOST_UNSETTLED_MESSAGES = 4;

/** The messages that no cut removes from the context: volatile ones, and the provider's own compaction. */
export function stayingMessages({ state, branch, format }: Thread): BranchMessage[] {
  const positions = [
    ...volatilePositions(state),
    ...providerCompaction(branch, format).map(({ logged }) => logged.position),
  ];
  return positions.length === 0
    ? []
    : branch.messages.filter(({ logged }) => positions.includes(logged.position));
}

/**
 * Staying messages have no size here, since the cut does not affect them. With `tailTokens`, points far
 * before that much of the end are left out, which spares reading a huge context.
 */
export function cuttableOf(thread: Thread, tailTokens = Infinity): Cuttable {
  const { branch, format } = thread;
  const staying = stayingMessages(thread);
  const tokens = branch.messages.map((stored) => (staying.includes(stored) ? 0 : stored.tokens));
  const from = Math.max(
    0,
    keptSizes(tokens).findLastIndex((size) => size >= tailTokens) - LOOK_BACK_MESSAGES,
  );
  const views = branch.messages.slice(from).map(({ message, role }) => ({ ...format.view(message), role }));
  const points = findCutPoints(views)
    .map((point) => from + point)
    .filter((point) => !isAhead(branch, branch.messages[point]!));
  return from > 0 && points.length < 2 ? cuttableOf(thread) : { tokens, points };
}

export function cutAt(thread: Thread, firstKept: LoggedEntry): Cut {
  const { compaction, path } = thread.branch;
  const keptFrom = firstKept.position;
  const leftOut = stayingMessages(thread).flatMap(({ logged }) =>
    logged.position < keptFrom ? [logged.position] : [],
  );
  return {
    baseCompactionId: compaction ? originalIdOf(compaction) : null,
    lastEditId: lastEditOfSpan(path, { keptFrom, leftOut }),
    anchor: firstKept.parent,
    firstKeptEntryId: firstKept.entry.id,
    keptFrom,
    ...(leftOut.length > 0 && { leftOut }),
    summaryTokens: roomOf(thread).summary,
    limit: thread.settings.limit ?? undefined,
  };
}

/** Where to cut now, or `undefined` if there is nothing to summarize. */
export function planCut(thread: Thread): Cut | undefined {
  const { branch } = thread;
  const room = roomOf(thread);
  const fits = thread.gauge.tokens <= targetOf(thread);
  const keptRoom = room.total - room.summary - SUMMARY_FRAME_TOKENS - sumTokens(stayingMessages(thread));
  const cuttable = cuttableOf(thread, room.keep);
  const firstUncut = branch.messages.findIndex((stored) => !isAhead(branch, stored));
  const index = Math.max(firstUncut, chooseCut(cuttable, room.keep, fits ? Infinity : keptRoom));
  const staying = stayingMessages(thread);
  const hasSpan = branch.messages.slice(0, index).some((stored) => !staying.includes(stored));
  // After a move to a smaller window, the summary itself may be all there is to shrink.
  const summaryTooLarge = !fits && (branch.compaction?.tokens ?? 0) > room.summary + SUMMARY_FRAME_TOKENS;
  const firstKept = firstUncut < 0 ? undefined : branch.messages[index];
  return firstKept && (hasSpan || summaryTooLarge) ? cutAt(thread, firstKept.opener) : undefined;
}

/** A cut that will leave about `keepRecentTokens` once the context has grown to the limit. */
export function planDraftCut(thread: Thread): Cut | undefined {
  const { messages, compaction } = thread.branch;
  const room = roomOf(thread);
  const summaryTokens = compaction?.tokens ?? 0;
  const { tokens, points } = cuttableOf(thread);
  const settled = settledLength(messages, room.keep / 2);
  const spanTokens = room.total - room.keep - summaryTokens - sumTokens(stayingMessages(thread));
  const index = chooseDraftCut({ tokens, points: points.filter((point) => point <= settled) }, spanTokens);
  const replaced = tokens.slice(0, index).reduce((sum, size) => sum + size, summaryTokens);
  return index > 0 && replaced >= 2 * room.summary ? cutAt(thread, messages[index]!.opener) : undefined;
}

/**
 * How many messages a draft may cover. Backends take reminders and retrieved text out of a turn once it is
 * over, which would outdate the draft. So it stops before the current turn if that is short, and always before
 * the last few messages that no model has answered.
 */
function settledLength(messages: readonly BranchMessage[], shortTurnTokens: number): number {
  const isFromCaller = (index: number): boolean =>
    index >= 0 && !["assistant", "tool"].includes(messages[index]!.role);
  let unanswered = messages.length;
  while (isFromCaller(unanswered - 1) && messages.length - unanswered < MOST_UNSETTLED_MESSAGES) unanswered--;
  let tokens = 0;
  for (let index = messages.length - 1; index > 0 && tokens <= shortTurnTokens; index--) {
    if (isFromCaller(index) && messages[index - 1]!.role === "assistant") return index;
    tokens += messages[index]!.tokens;
  }
  return unanswered;
}

/** The cut that a caller or a hook chose, if the context can be cut there. */
export function cutAtEntry(thread: Thread, entryId: string): Cut {
  const { path, messages, compaction } = thread.branch;
  const refuse = (why: string): TurnfoldError =>
    new TurnfoldError("invalid_request", `firstKeptEntryId: ${why}`);
  const firstKept = path.find(
    ({ entry, position }) => entry.id === entryId && position >= (compaction?.keptFrom ?? 0),
  );
  if (!firstKept) throw refuse("is not an entry of the current context");
  const index = messages.findIndex(({ logged }) => logged.position >= firstKept.position);
  if (index === 0 || messages.length === 0)
    throw new TurnfoldError("nothing_to_compact", "Nothing precedes firstKeptEntryId");
  if (index > 0 && !cuttableOf(thread).points.includes(index))
    throw refuse("the kept part cannot open with a tool result or a system message, or inside a reply");
  return cutAt(thread, firstKept);
}
