/**
 * A call's usage counts the reply too, so it can be reported only with the caller's next request, which brings
 * that reply in the caller's own words. Storing the reply instead would fork the history whenever the caller
 * changed it. Until then the usage waits in a note.
 */
import { hash } from "node:crypto";
import type { Counters, SessionKey } from "@turnfold/engine";
import type { Message, SyncRequest } from "@turnfold/protocol";
import { unmarkedContent } from "@turnfold/protocol/cache-markers";
import { readNote, writeNote } from "./shared-notes.ts";

const KEEP_MS = 60 * 60_000;
/** So that a side request or a sub-agent seldom overwrites the main conversation's usage. */
const SLOTS = 16;
const MOST_NOTE_CHARACTERS = 8000;

export type UsageReport = Pick<SyncRequest, "usage" | "contextVersion">;

/** In both functions, `replies` has the last message of each reply in the request's history. */
export async function rememberUsage(
  counters: Counters,
  session: SessionKey,
  replies: readonly Message[],
  report: UsageReport,
): Promise<void> {
  const after = numberOf(replies.at(-1));
  const note = JSON.stringify({ after, report });
  if (note.length <= MOST_NOTE_CHARACTERS) await writeNote(counters, noteName(session, after), note, KEEP_MS);
}

/** The usage of the call that wrote the newest reply, if it is still known. */
export async function recallUsage(
  counters: Counters,
  session: SessionKey,
  replies: readonly Message[],
): Promise<UsageReport> {
  if (replies.length === 0) return {};
  const after = numberOf(replies.at(-2));
  const notes = await readNote(counters, noteName(session, after));
  // Of two calls that finished at once, either may have written the reply.
  if (notes.length !== 1) return {};
  const kept = JSON.parse(notes[0]!) as { after: number; report: UsageReport };
  return kept.after === after ? kept.report : {};
}

export async function forgetUsage(counters: Counters, session: SessionKey): Promise<void> {
  await Promise.all(Array.from({ length: SLOTS }, (_, slot) => counters.clear(noteName(session, slot))));
}

function noteName({ tenant, id }: SessionKey, after: number): string {
  return `proxy-usage:${hash("sha256", JSON.stringify([id, after % SLOTS]))}:${tenant}`;
}

/**
 * A call is known by the reply before its own. Unlike the rest of its history, that stays the same when the
 * caller trims, drops a reminder or moves a clock.
 */
function numberOf(reply: Message = {}): number {
  const essence = JSON.stringify([unmarkedContent(reply), reply.tool_calls, reply.call_id]);
  return hash("sha256", essence, "buffer").readUIntBE(0, 5);
}
