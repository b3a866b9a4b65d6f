import { createClient, type SessionService } from "@turnfold/client";
import { expect, onTestFinished } from "vitest";
import { startTestServer, type TestServerOptions } from "../support/api.ts";
import { type StandInOptions, startStandIn } from "../support/stand-in.ts";

export const WINDOW = 8000;
/** In no table of known windows. */
export const MODEL = "stand-in";
export const SESSION = "task";

/** A stand-in model, a real server that uses it for summaries, and a client. All end with the test. */
export async function startWorld(model: StandInOptions = {}, options: TestServerOptions = {}) {
  const standIn = await startStandIn({ contextWindow: WINDOW, windows: { summarizer: 128_000 }, ...model });
  const server = await startTestServer({
    env: {
      TURNFOLD_SUMMARY_MODEL: "summarizer",
      TURNFOLD_SUMMARY_WINDOW: "128000",
      OPENAI_BASE_URL: standIn.url,
      OPENAI_API_KEY: "unused",
      TURNFOLD_UPSTREAM_URL: standIn.url,
    },
    ...options,
  });
  onTestFinished(async () => {
    await server.close();
    await standIn.close();
  });
  return { standIn, server, client: createClient({ baseUrl: server.url }) };
}

/** Checks that the log is one chain, and counts what it holds. */
export async function readUnforkedLog(client: SessionService, sessionId = SESSION) {
  const { entries, nextCursor } = await client.entries(sessionId, { limit: 1000 });
  expect(nextCursor).toBeNull();
  expect(entries.map((entry) => entry.parentId)).toEqual([
    null,
    ...entries.slice(0, -1).map((entry) => entry.id),
  ]);
  const count = (type: string) => entries.filter((entry) => entry.type === type).length;
  return { entries, compactions: count("compaction"), edits: count("context_edit") };
}
