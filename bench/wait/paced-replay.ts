import type { MessageEntry } from "@turnfold/core";
import { createEngine, DEFAULT_TENANT } from "@turnfold/engine";
import type { Message, SessionService, TenantUsage } from "@turnfold/protocol";
import { openSqliteStore } from "@turnfold/store-sqlite";
import type { Summarizer } from "@turnfold/summarizer";
import { countContext } from "@turnfold/test/stand-in";
import { withoutUsage } from "../inputs/corpus-entries.ts";
import { TextSource } from "../inputs/synthetic-text.ts";
import { SkippingClock } from "./skipping-clock.ts";

export const SUMMARY_MS = 30_000;
const SUMMARY_WORDS = 1200;
const ID = "paced";

export interface PacedOutcome extends Pick<TenantUsage, "compactions" | "draftHits" | "draftsUnused"> {
  /** All the time spent in context reads that waited, on the sped-up clock. */
  waitedMs: number;
}

/** Replays the messages on a real engine, at the pace of their timestamps. A wait delays all that follows it. */
export async function replayAtPace(
  entries: readonly MessageEntry[],
  contextWindow: number,
  drafts: boolean,
): Promise<PacedOutcome> {
  const clock = new SkippingClock();
  await using stack = new AsyncDisposableStack();
  const store = stack.adopt(await openSqliteStore({ memory: true }), (opened) => opened.close());
  const engine = createEngine({ store, now: clock.now, summarizer: slowSummarizer(clock) });
  stack.adopt(await engine.startWork({ concurrency: 4 }), (work) => work.close(0));
  const sessions = engine.sessions(DEFAULT_TENANT);
  await sessions.configure(ID, { contextWindow, settings: { compaction: { drafts } } });

  const waitedMs = await clock.runUntil(actAsAgent(sessions, entries, clock));
  const { compactions, draftHits, draftsUnused, degraded, failed } = await sessions.usage();
  if (degraded + failed > 0) throw new Error("A compaction failed or degraded, which cuts its wait short");
  return { compactions, draftHits, draftsUnused, waitedMs };
}

function slowSummarizer(clock: SkippingClock): Summarizer {
  const text = new TextSource("summary");
  return {
    method: "model",
    async summarize({ targetTokens, signal }) {
      await clock.sleep(SUMMARY_MS, signal);
      return { method: "model", body: `## Goal\n${text.prose(Math.min(SUMMARY_WORDS, targetTokens))}` };
    },
  };
}

async function actAsAgent(
  sessions: SessionService,
  entries: readonly MessageEntry[],
  clock: SkippingClock,
): Promise<number> {
  let waitedMs = 0;
  for (const [index, { message, timestamp }] of entries.entries()) {
    let call = {};
    if (message.role === "assistant" && index > 0) {
      const askedAt = clock.now();
      const context = await sessions.context(ID);
      if (context.waitedMs > 0) waitedMs += clock.now() - askedAt;
      call = reportedCall(context.messages, message, context.version);
    }
    const gapMs = Date.parse(timestamp) - Date.parse(entries[index - 1]?.timestamp ?? timestamp);
    if (gapMs > 0) await clock.sleep(gapMs);
    await sessions.append(ID, { format: "pi", messages: [structuredClone(withoutUsage(message))], ...call });
  }
  return waitedMs;
}

/** The stand-in's usage, since the recorded one describes a context with another window. */
function reportedCall(messages: readonly unknown[], reply: Message, contextVersion: number): object {
  const input = countContext("pi", { messages });
  return { usage: { input, output: countReply(reply) }, contextVersion };
}

/** The stand-in counts only valid contexts, so the reply's calls are given empty results. */
function countReply(reply: Message): number {
  if (reply.stopReason === "error" || reply.stopReason === "aborted") return 0;
  const calls = (reply.content as Message[]).filter(({ type }) => type === "toolCall");
  const results = calls.map(({ id }) => ({ role: "toolResult", toolCallId: id }));
  return countContext("pi", { messages: [reply, ...results] });
}
