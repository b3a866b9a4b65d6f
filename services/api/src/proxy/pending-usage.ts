/**
 * A call's usage counts the reply too, so it can be reported only with the caller's next request, which brings
 * that reply in the caller's own words. Storing the reply instead would fork the history whenever the caller
 * changed it. Until then the numbers wait in the store's counters, where any API process finds them.
 */
import { hash } from "node:crypto";
import type { ReportedUsage } from "@turnfold/core";
import type { Counters, SessionKey } from "@turnfold/engine";
import type { Message, SyncRequest } from "@turnfold/protocol";

const KEEP_MS = 60 * 60_000;
/** So that a side request or a sub-agent seldom overwrites the main conversation's usage. */
const SLOTS = 16;

export interface FinishedCall extends ReportedUsage {
  history: readonly Message[];
  contextVersion: number;
}

export async function rememberUsage(
  counters: Counters,
  session: SessionKey,
  call: FinishedCall,
): Promise<void> {
  const { history, contextVersion, input, output, cache } = call;
  const after = numberOf(history.findLast(isReply));
  const group = groupOf(session, after);
  await counters.clear(group);
  await counters.add(
    group,
    {
      calls: 1,
      after,
      contextVersion,
      input,
      output,
      ...(cache && { cached: cache.read, written: cache.written }),
    },
    KEEP_MS,
  );
}

/** The usage of the call that wrote the newest reply in `history`, if it is still known. */
export async function recallUsage(
  counters: Counters,
  session: SessionKey,
  history: readonly Message[],
): Promise<Pick<SyncRequest, "usage" | "contextVersion">> {
  const replies = history.filter(isReply);
  if (replies.length === 0) return {};
  const after = numberOf(replies.at(-2));
  const kept = await counters.read(groupOf(session, after));
  // Two calls that finish at once are added together, and the sum belongs to neither.
  if (kept.calls !== 1 || kept.after !== after) return {};
  const details =
    kept.cached === undefined ? undefined : { cached_tokens: kept.cached, cache_write_tokens: kept.written };
  return {
    usage: { prompt_tokens: kept.input, completion_tokens: kept.output, prompt_tokens_details: details },
    contextVersion: kept.contextVersion,
  };
}

export async function forgetUsage(counters: Counters, session: SessionKey): Promise<void> {
  await Promise.all(Array.from({ length: SLOTS }, (_, slot) => counters.clear(groupOf(session, slot))));
}

const isReply = (message: Message | undefined): boolean => message?.role === "assistant";

function groupOf({ tenant, id }: SessionKey, after: number): string {
  return `proxy-usage:${hash("sha256", JSON.stringify([tenant, id, after % SLOTS]))}`;
}

/**
 * A call is known by the reply before its own, in a number small enough for a counter. Unlike the rest of its
 * history, that stays the same when the caller trims, drops a reminder or moves a clock.
 */
function numberOf(reply: Message | undefined): number {
  return hash("sha256", JSON.stringify([reply?.content, reply?.tool_calls]), "buffer").readUIntBE(0, 5);
}
