import { createEngine } from "@turnfold/engine";
import type { ConfigureRequest, Context, FormatName, Message, SyncRequest } from "@turnfold/protocol";
import { openSqliteStore } from "@turnfold/store-sqlite";
import { onTestFinished } from "vitest";
import { ID, WINDOW, words } from "../engine/harness.ts";
import { DIALECTS } from "../formats/dialects.ts";

/** One session in memory, whose summaries are written without a model. */
export async function startSession(format: FormatName, config: ConfigureRequest = {}) {
  const store = await openSqliteStore({ memory: true });
  const engine = createEngine({ store });
  const work = await engine.startWork({ concurrency: 1 });
  onTestFinished(async () => {
    await work.close(1000);
    await store.close();
  });
  const sessions = engine.sessions("acme");
  await sessions.configure(ID, {
    contextWindow: WINDOW,
    settings: { compaction: { drafts: false } },
    ...config,
  });
  return {
    sessions,
    sync: async (messages: Message[], rest: Partial<SyncRequest> = {}) =>
      (await sessions.sync(ID, { format, messages, ...rest })) as Context,
    entries: async (type: string) =>
      (await sessions.entries(ID, { limit: 1000 })).entries.filter((entry) => entry.type === type),
  };
}

/** Turns without tools, of about 1,000 tokens each. */
export function chat(format: FormatName, count: number, from = 0): Message[] {
  const dialect = DIALECTS[format];
  return Array.from({ length: count }, (_, index) => [
    ...dialect.user(`Question ${from + index}. ${words(950)}`),
    ...dialect.reply(`Answer ${from + index}.`),
  ]).flat();
}
