/**
 * A request that names no session goes on with the one that holds exactly its beginning. Each request leaves a
 * note under the hash of its whole history, where the next one looks. The hash covers every field, because the
 * stored copy of a message may come back in a summary, and must be the caller's own.
 */
import { createHash, randomUUID } from "node:crypto";
import { type Counters, UNNAMED_PREFIX } from "@turnfold/engine";
import type { Message } from "@turnfold/protocol";
import { unmarkedContent } from "@turnfold/protocol/cache-markers";
import { hashInSteps, inSlices, jsonPieces, type Steps } from "@turnfold/slices";
import { readNote, writeNote } from "./shared-notes.ts";

export const UNNAMED_TTL_SECONDS = 24 * 60 * 60;

/** A request that failed has no reply, and the next one adds only a message or two. */
const LAST_LENGTHS = 3;
const LAST_REPLIES = 2;

export interface UnnamedHistory {
  /** The session that an earlier request of this history went to, and that request's length. */
  earlier: { id: string; length: number } | undefined;
  /** Leaves the note for the next request. */
  noteSession: (id: string) => Promise<void>;
}

export const newUnnamedId = (): string => UNNAMED_PREFIX + randomUUID();

/** `scope` holds all that two requests must share beside their history and tenant: API and credentials. */
export async function findUnnamed(
  counters: Counters,
  tenant: string,
  scope: unknown[],
  history: readonly Message[],
  isReply: (message: Message) => boolean,
): Promise<UnnamedHistory> {
  const replyStarts = history.flatMap((message, index) =>
    index > 0 && isReply(message) && !isReply(history[index - 1]!) ? [index] : [],
  );
  const lengths = new Set(replyStarts.slice(-LAST_REPLIES));
  for (let back = 0; back < LAST_LENGTHS; back++) lengths.add(history.length - back);

  const prefixes = await inSlices(namePrefixes(scope, tenant, history, lengths));

  const found = await Promise.all(
    prefixes.map(async ({ length, name }) => ({ length, id: (await readNote(counters, name))[0] })),
  );
  return {
    earlier: found.find((prefix): prefix is { id: string; length: number } => prefix.id !== undefined),
    noteSession: (id) => writeNote(counters, prefixes[0]!.name, id, UNNAMED_TTL_SECONDS * 1000),
  };
}

/** The names of the notes for those beginnings of a history, the longest first. */
function* namePrefixes(
  scope: unknown[],
  tenant: string,
  history: readonly Message[],
  lengths: ReadonlySet<number>,
): Steps<Array<{ length: number; name: string }>> {
  const digest = createHash("sha256").update(JSON.stringify(scope));
  const prefixes = [];
  for (const [index, message] of history.entries()) {
    yield* hashInSteps(digest, jsonPieces({ ...message, content: unmarkedContent(message) }));
    if (lengths.has(index + 1))
      prefixes.unshift({ length: index + 1, name: `unnamed:${digest.copy().digest("hex")}:${tenant}` });
  }
  return prefixes;
}
