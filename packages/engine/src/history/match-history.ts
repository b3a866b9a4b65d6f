import { indexKey, isLoggedCompaction, leafAt, type LoggedCompaction, ROOT } from "@turnfold/core";
import type { SessionReader } from "../log/session-reader.ts";
import { chainsOf, type SentHistory, unknownCursor } from "./read-history.ts";

export interface Match {
  /** The history as it was before we summarized or shortened any of it. */
  history: SentHistory;
  /** How many of its messages are stored already. */
  known: number;
  /** The log position of the entry that the rest follows, if that is not the leaf. */
  moveTo?: number;
  /** The compaction whose summary the caller sent back. */
  echoed?: LoggedCompaction;
}

/** Finds the longest stored beginning of a history, on any branch. */
export async function matchHistory(reader: SessionReader, sent: SentHistory): Promise<Match> {
  const {
    runtime,
    state: { leaf, leafIsNewest },
  } = reader;
  // The usual step: the history is the current branch and a little more, which takes no lookup to see.
  const sentChains = await chainsOf(runtime, sent);
  const atLeaf = leaf.depth - sent.origin.depth;
  if (
    sentChains[atLeaf] === leaf.chain &&
    ((leafIsNewest && leaf.depth > 0) || atLeaf === sent.messages.length)
  ) {
    return { history: sent, known: atLeaf };
  }

  const { history, echoed } = await undoEchoes(reader, sent);
  const chains = history === sent ? sentChains : await chainsOf(runtime, history);
  const positions = await reader.lookup(chains.map(indexKey.history));
  const known = Math.max(
    0,
    positions.findLastIndex((position) => position !== undefined),
  );
  if (positions[known] === undefined && history.origin.chain !== ROOT.chain) throw unknownCursor();
  return {
    history,
    known,
    echoed,
    moveTo: chains[known] === leaf.chain ? undefined : (positions[known] ?? ROOT.position),
  };
}

/** Recognizes our own summary and shortened messages, which a caller that keeps the returned context sends back. */
async function undoEchoes(
  reader: SessionReader,
  sent: SentHistory,
): Promise<Pick<Match, "history" | "echoed">> {
  const positions = await reader.lookup(sent.messages.map(({ fingerprint }) => indexKey.echo(fingerprint)));
  if (positions.every((position) => position === undefined)) return { history: sent };

  const sources = await Promise.all(
    positions.map(async (position) => (position === undefined ? undefined : reader.entryAt(position))),
  );
  const messages = sent.messages.map((message, index) => ({
    ...message,
    fingerprint: sources[index]?.echoOf ?? message.fingerprint,
  }));
  const [first] = sources;
  if (!first || !isLoggedCompaction(first) || sent.origin.count > 0)
    return { history: { ...sent, messages } };

  const { parent } = await reader.entryAt(first.keptFrom);
  const { chain, depth } = leafAt(parent === ROOT.position ? undefined : await reader.entryAt(parent));
  return {
    history: { ...sent, messages: messages.slice(1), origin: { chain, depth, count: 0 } },
    echoed: first,
  };
}
