import { isCompaction } from "@turnfold/core";
import { createEngine } from "@turnfold/engine";
import type { Entry, SessionService } from "@turnfold/protocol";
import { openSqliteStore } from "@turnfold/store-sqlite";
import type { Summarizer } from "@turnfold/summarizer";
import type { Cut } from "./needed-names.ts";
import { messagesBefore, type Compaction, type RecordedSession } from "./recorded-session.ts";

const ID = "names";

/** Sends the session to a real engine as an agent would, and returns each summary that it is then given. */
export function replay(
  session: RecordedSession,
  contextWindow: number,
  summarizer: Summarizer,
): Promise<Compaction[]> {
  return withEngine(summarizer, async (sessions) => {
    await sessions.configure(ID, { contextWindow });
    const nextAfter = new Map<string, number>();
    const entryIds: string[] = [];
    for (const [next, { role }] of session.views.entries()) {
      const startsReply = next > 0 && role === "assistant" && session.views[next - 1]?.role !== "assistant";
      if (!startsReply) continue;
      await appendUpTo(sessions, session, entryIds, next);
      await sessions.context(ID);
      const { compactionId } = await sessions.status(ID);
      if (compactionId !== null && !nextAfter.has(compactionId)) nextAfter.set(compactionId, next);
    }
    // A compaction that another replaced before the agent's next reply was never sent.
    const entries = await allEntries(sessions);
    return entries.filter(isCompaction).flatMap(({ id, summary, firstKeptEntryId }) => {
      const next = nextAfter.get(id);
      return next === undefined
        ? []
        : [{ summary, firstKept: messagesBefore(entries, firstKeptEntryId), next }];
    });
  });
}

async function allEntries(sessions: SessionService, cursor?: string): Promise<Entry[]> {
  const { entries, nextCursor } = await sessions.entries(ID, { cursor, limit: 1000 });
  return nextCursor === null ? entries : [...entries, ...(await allEntries(sessions, nextCursor))];
}

/** Our summaries at given cuts, with the largest budget. */
export function compactAt(
  session: RecordedSession,
  cuts: readonly Cut[],
  summarizer: Summarizer,
): Promise<Compaction[]> {
  return withEngine(summarizer, async (sessions) => {
    await sessions.configure(ID, { contextWindow: 200_000, settings: { compaction: { enabled: false } } });
    const compactions: Compaction[] = [];
    const entryIds: string[] = [];
    for (const { firstKept, next } of cuts) {
      await appendUpTo(sessions, session, entryIds, next);
      const { summary } = await sessions.compact(ID, { firstKeptEntryId: entryIds[firstKept] });
      compactions.push({ summary, firstKept, next });
    }
    return compactions;
  });
}

async function appendUpTo(
  sessions: SessionService,
  session: RecordedSession,
  entryIds: string[],
  end: number,
): Promise<void> {
  const messages = structuredClone(session.messages.slice(entryIds.length, end));
  entryIds.push(...(await sessions.append(ID, { format: session.format, messages })).entryIds);
}

async function withEngine<Result>(
  summarizer: Summarizer,
  use: (sessions: SessionService) => Promise<Result>,
): Promise<Result> {
  const store = await openSqliteStore({ memory: true });
  const engine = createEngine({ store, summarizer });
  const work = await engine.startWork({ concurrency: 1 });
  try {
    return await use(engine.sessions("default"));
  } finally {
    await work.close(1000);
    await store.close();
  }
}
