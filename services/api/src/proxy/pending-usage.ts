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

export interface FinishedCall extends ReportedUsage {
  history: readonly Message[];
  contextVersion: number;
}

export async function rememberUsage(
  counters: Counters,
  session: SessionKey,
  call: FinishedCall,
): Promise<void> {
  const { history, contextVersion, input, output } = call;
  const amounts = { calls: 1, history: fingerprint(history, history.length), contextVersion, input, output };
  await forgetUsage(counters, session);
  await counters.add(groupOf(session), amounts, KEEP_MS);
}

/** The usage of the call that wrote the newest reply in `history`, if it is still known. */
export async function recallUsage(
  counters: Counters,
  session: SessionKey,
  history: readonly Message[],
): Promise<Pick<SyncRequest, "usage" | "contextVersion">> {
  const replyIndex = history.findLastIndex((message) => message?.role === "assistant");
  if (replyIndex < 1) return {};
  const kept = await counters.read(groupOf(session));
  // If two calls finished at once, their counts were added together and are of no use.
  if (kept.calls !== 1 || kept.history !== fingerprint(history, replyIndex)) return {};
  return {
    usage: { prompt_tokens: kept.input, completion_tokens: kept.output },
    contextVersion: kept.contextVersion,
  };
}

export function forgetUsage(counters: Counters, session: SessionKey): Promise<void> {
  return counters.clear(groupOf(session));
}

function groupOf({ tenant, id }: SessionKey): string {
  return `proxy-usage:${hash("sha256", JSON.stringify([tenant, id]))}`;
}

/** Identifies the branch by its message at `length`, as a number small enough to store in a counter. */
function fingerprint(history: readonly Message[], length: number): number {
  return hash("sha256", JSON.stringify([length, history[length - 1]]), "buffer").readUIntBE(0, 5);
}
