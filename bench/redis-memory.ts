import { statSync } from "node:fs";
import { createContextKeeper, type Sessions } from "@turnfold/client";
import { corpusPath } from "@turnfold/test/corpus";
import { Redis } from "ioredis";
import { deployHttp, newFolder } from "./harness/deploy.ts";
import { sum } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { startStandInProcess } from "./harness/stand-in-process.ts";
import { readRecordedSessions, type RecordedSession } from "./inputs/recorded-session.ts";

const CONTEXT_WINDOW = 128_000;
const SUMMARY_TOKENS = 1200;
const QUICK_FILE_BYTES = 500_000;

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  await using standIn = await startStandInProcess({ summaryTokens: SUMMARY_TOKENS });
  await using deployment = await deployHttp("HTTP on Redis", {
    folder: newFolder(scratch),
    summarizerUrl: standIn.url,
  });
  await using stack = new AsyncDisposableStack();
  const redis = stack.adopt(new Redis(deployment.redis!.url), (client) => client.disconnect());

  const figures: Figure[] = [];
  const figureOf = (what: string, value: number, file: number): Figure => {
    return {
      what,
      value,
      unit: "kB",
      beside: { name: "file", value: file },
      target: { of: "ratio", atMost: 0.6 },
    };
  };
  for (const [name, session] of readRecordedSessions()) {
    const fileBytes = statSync(corpusPath(name)).size;
    if (quick && fileBytes > QUICK_FILE_BYTES) continue;
    const before = await storedBytes(redis);
    await replay(deployment.sessions, name, session);
    figures.push(figureOf(name, ((await storedBytes(redis)) - before) / 1000, fileBytes / 1000));
  }
  figures.push(
    figureOf("all", sum(figures.map(({ value }) => value)), sum(figures.map(({ beside }) => beside!.value))),
  );
  report(
    [
      `Each corpus session is sent step by step through POST /context, with a ${CONTEXT_WINDOW / 1000}k window and summaries of ${SUMMARY_TOKENS} tokens.`,
      "Measured: the growth of MEMORY USAGE over all keys, so indexes, snapshots, summaries and the queue count.",
    ],
    figures,
  );
}

async function replay(
  client: Sessions,
  sessionId: string,
  { format, messages, views }: RecordedSession,
): Promise<void> {
  const keeper = createContextKeeper({
    client,
    sessionId,
    format,
    contextWindow: CONTEXT_WINDOW,
    onUnavailable: (error) => {
      throw error;
    },
  });
  for (const [index, { role }] of views.entries()) {
    const startsReply = index > 0 && role === "assistant" && views[index - 1]?.role !== "assistant";
    if (startsReply) await keeper.prepare({ messages: messages.slice(0, index) });
  }
  await keeper.prepare({ messages });
}

async function storedBytes(redis: Redis): Promise<number> {
  const sizes = (await redis.keys("*")).map((key) => redis.call("MEMORY", "USAGE", key, "SAMPLES", 0));
  return sum((await Promise.all(sizes)).map(Number));
}
