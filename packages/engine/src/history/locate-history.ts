import {
  type Attachment,
  bestMatch,
  countView,
  type Cursor,
  indexKey,
  type LoggedEntry,
  matchOf,
  newestRevisions,
  type OutlineEntry,
  type Prompt,
  ROOT,
  type SentHistory,
  type SessionState,
  type StoredMessage,
  storedMessagesOf,
  summarizes,
  sumTokens,
  type ThreadMatch,
  type ThreadState,
  threadWithId,
  unknownCursor,
} from "@turnfold/core";
import { inOneStep, inSlices, mapInSlices } from "@turnfold/slices";
import type { SessionReader } from "../log/session-reader.ts";
import { chainsOf } from "./read-history.ts";
import { undoEchoes, type Unechoed } from "./undo-echoes.ts";

/** A history may end well before its branch does, and still be compared with the branch's end alone. */
const SLACK_MESSAGES = 64;
/** More new messages than a step brings may be stored already, in another thread. */
const MOST_MESSAGES_OF_A_STEP = 16;

export interface Located {
  /** As it was before we summarized or shortened any of it. */
  sent: SentHistory;
  attachment: Attachment;
  /** The hash of the history up to each message, if the branch will hold just what was sent. */
  chains?: string[];
}

interface OutlinedMatch extends ThreadMatch {
  outline: OutlineEntry[];
}

const exactlyAt = (threadId: number | undefined, attachAt: number, known: number): Attachment => ({
  threadId,
  attachAt,
  known,
  revised: [],
  removed: [],
  laterRevisions: [],
});

/** Finds where a history lies in the session, reading as little as that takes. */
export async function locateHistory(
  reader: SessionReader,
  given: SentHistory,
  prompt: Prompt,
): Promise<Located> {
  const { runtime, state } = reader;
  const givenChains = await chainsOf(runtime, given.after?.chain ?? ROOT.chain, given.messages);
  const continued = continuedThread(state, givenChains);
  if (continued) return { sent: given, attachment: continued, chains: givenChains };
  if (given.after) return locateAfterCursor(reader, given, given.after);

  const recent = { messages: 2 * given.messages.length + SLACK_MESSAGES };
  const outlines: OutlineEntry[][] = [];
  for (const { leaf } of state.threads) outlines.push(await reader.outlineTo(leaf.position, recent));
  const fingerprints = await fingerprintsOf(outlines.flat());
  const unechoed = await undoEchoes(reader, given, fingerprints);
  if (unechoed.echoed) return locateAfterSummary(reader, unechoed, prompt);

  const { sent } = unechoed;
  const matches: OutlinedMatch[] = [];
  for (const [index, thread] of state.threads.entries())
    matches.push(await matchThread(reader, thread, outlines[index]!, sent));
  const match = bestMatch(matches, sent, prompt, state.mainThreadId);
  const chains = sent === given ? givenChains : await chainsOf(runtime, ROOT.chain, sent.messages);
  const attachment =
    (await storedElsewhere(reader, chains, match)) ??
    (match ? await attachmentOf(reader, match, sent) : exactlyAt(undefined, 0, 0));
  return { sent, attachment, chains: attachment.trimmed ? undefined : chains };
}

async function fingerprintsOf(
  messages: ReadonlyArray<{ fingerprint?: string | undefined }>,
): Promise<Set<string>> {
  const fingerprints = new Set<string>();
  await mapInSlices(messages, ({ fingerprint }) => fingerprint && fingerprints.add(fingerprint));
  return fingerprints;
}

/** The usual step: the history is a thread's branch and a little more, which takes no read to see. */
function continuedThread(
  { threads, newestMessage }: SessionState,
  chains: readonly string[],
): Attachment | undefined {
  for (const { id, leaf } of threads) {
    const known = chains.lastIndexOf(leaf.chain);
    const added = chains.length - 1 - known;
    // Nothing can be stored after the newest message of the log.
    const isNewest =
      leaf.depth > 0 &&
      leaf.position >= newestMessage &&
      (threads.length === 1 || added <= MOST_MESSAGES_OF_A_STEP);
    if (known >= 0 && (added === 0 || isNewest)) return exactlyAt(id, leaf.position, known);
  }
  return undefined;
}

async function locateAfterCursor(reader: SessionReader, given: SentHistory, after: Cursor): Promise<Located> {
  const { sent } = await undoEchoes(reader, given, new Set());
  const chains = await chainsOf(reader.runtime, after.chain, sent.messages);
  const thread = threadWithId(reader.state, after.threadId);
  const positions = await reader.lookup(chains.map(indexKey.history));
  const known = Math.max(
    0,
    positions.findLastIndex((position) => position !== undefined),
  );
  if (!thread || (positions[known] === undefined && after.chain !== ROOT.chain)) throw unknownCursor();
  const attachAt =
    chains[known] === thread.leaf.chain ? thread.leaf.position : (positions[known] ?? ROOT.position);
  return { sent, attachment: exactlyAt(thread.id, attachAt, known), chains };
}

/** A history that opens with our summary is compared with what follows that summary's cut. */
async function locateAfterSummary(
  reader: SessionReader,
  { sent, echoed, aheadCount }: Unechoed,
  prompt: Prompt,
): Promise<Located> {
  const { compaction, anchor } = echoed!;
  const { state, runtime } = reader;
  const from = Math.max(1, Math.min(anchor, ...(aheadCount > 0 ? compaction.leftOut! : [])));
  const matchAfterCut = async (thread: ThreadState): Promise<OutlinedMatch | undefined> => {
    const outline = await reader.outlineTo(thread.leaf.position, { from });
    if (anchor > 0 && !outline.some(({ position }) => position === anchor)) return undefined;
    const isSent = ({ position }: StoredMessage): boolean =>
      position > anchor || (aheadCount > 0 && !summarizes(compaction, position));
    return matchOutline(thread, outline, sent, isSent);
  };

  const matches: OutlinedMatch[] = [];
  for (const thread of state.threads) {
    const match = await matchAfterCut(thread);
    if (match) matches.push(match);
  }
  const match = bestMatch(matches, sent, prompt, state.mainThreadId);
  const start = anchor === ROOT.position ? ROOT : await reader.entryAt(anchor);
  const chains = aheadCount > 0 ? [] : await chainsOf(runtime, start.chain, sent.messages);
  const attachment =
    (await storedElsewhere(reader, chains, match)) ??
    (match ? await attachmentOf(reader, match, sent) : exactlyAt(matches[0]?.thread.id, anchor, 0));
  return { sent, attachment: { ...attachment, trimmed: undefined, echoed } };
}

/** Reads the whole outline only if the history reaches into its recent part from further back. */
async function matchThread(
  reader: SessionReader,
  thread: ThreadState,
  recent: OutlineEntry[],
  sent: SentHistory,
): Promise<OutlinedMatch> {
  const match = await matchOutline(thread, recent, sent);
  const { pairs, revised } = match.alignment;
  const isWhole = (recent[0]?.parent ?? ROOT.position) === ROOT.position;
  if (isWhole || (pairs[0]! > 0 && revised[0] !== 0)) return match;
  const fingerprints = await fingerprintsOf(sent.messages);
  if (!match.stored.some(({ fingerprint }) => fingerprints.has(fingerprint))) return match;
  return matchOutline(thread, await reader.outlineTo(thread.leaf.position), sent);
}

async function matchOutline(
  thread: ThreadState,
  outline: OutlineEntry[],
  sent: SentHistory,
  isCompared: (message: StoredMessage) => boolean = () => true,
): Promise<OutlinedMatch> {
  const stored = await inOneStep(() => storedMessagesOf(outline).filter(isCompared));
  return { ...(await inSlices(matchOf(thread, stored, sent.messages))), outline };
}

/** Looks in the index for a branch that has more of the history than the match, or as much with no changes. */
async function storedElsewhere(
  reader: SessionReader,
  chains: readonly string[],
  match: ThreadMatch | undefined,
): Promise<Attachment | undefined> {
  const { pairs = [], revised = [], removed = [], trimmed } = match?.alignment ?? {};
  const isChanged = revised.length + removed.length > 0 || trimmed !== undefined;
  const least = pairs.length + (isChanged ? 0 : 1);
  const positions = await reader.lookup(chains.slice(least).map(indexKey.history));
  const found = positions.findLastIndex((position) => position !== undefined);
  if (found < 0) return undefined;
  const owner = reader.state.threads.find(({ leaf }) => leaf.chain === chains[least + found]);
  return exactlyAt((owner ?? match?.thread)?.id, owner?.leaf.position ?? positions[found]!, least + found);
}

async function attachmentOf(
  reader: SessionReader,
  match: OutlinedMatch,
  sent: SentHistory,
): Promise<Attachment> {
  const { thread, stored, outline, alignment } = match;
  const { pairs, trimmed } = alignment;
  const attachAt = stored[pairs.at(-1)! + 1]?.parent ?? thread.leaf.position;
  const laterRevisions: LoggedEntry[] = [];
  const newest = [...newestRevisions(outline).values()].sort((a, b) => a.position - b.position);
  for (const { position, revises } of newest)
    if (position > attachAt && revises! <= attachAt) laterRevisions.push(await reader.entryAt(position));

  const { countText } = reader.runtime.deps;
  const revised = await mapInSlices(alignment.revised, (index) => {
    const message = sent.messages[index]!;
    return { target: stored[pairs[index]!]!, sent: message, tokens: countView(message.view, countText) };
  });
  const growth = sumTokens(revised) - sumTokens(revised.map(({ target }) => target));
  return {
    threadId: thread.id,
    attachAt,
    known: pairs.length,
    revised,
    removed: alignment.removed.map((place) => stored[place]!),
    laterRevisions,
    trimmed: trimmed && {
      head: stored.slice(0, trimmed.head).map(({ position }) => position),
      knownTokens: growth + sumTokens(pairs.map((place) => stored[place]!)),
    },
  };
}
