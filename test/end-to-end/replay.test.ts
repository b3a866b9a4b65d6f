import { type Client, createClient } from "@turnfold/client";
import type { Entry, Message } from "@turnfold/protocol";
import { describe, expect, it, onTestFinished } from "vitest";
import { hasCorpus, readCorpus } from "../support/corpus.ts";
import { examplePiFile, fromJsonLines } from "../support/example-files.ts";
import { isFullRun } from "../support/full-run.ts";
import { startServe, startWorkerProcess } from "../support/processes.ts";
import { startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { countContext, type StandIn, startStandIn } from "../support/stand-in.ts";

const ID = "replay";

/** Recorded usage describes the recorded agent's contexts, which had another window. */
const messagesWithoutUsage = (file: string): Message[] =>
  fromJsonLines(file)
    .filter((entry) => entry.type === "message")
    .map((entry) => {
      const { usage: _usage, ...message } = entry.message as Message;
      return message;
    });

async function startSummarizer(contextWindow: number) {
  const standIn = await startStandIn({ contextWindow });
  onTestFinished(() => standIn.close());
  const env = {
    TURNFOLD_SUMMARY_MODEL: "stand-in",
    TURNFOLD_SUMMARY_WINDOW: String(contextWindow),
    OPENAI_BASE_URL: standIn.url,
    OPENAI_API_KEY: "unused",
  };
  return { standIn, env };
}

/** Before each reply, the stand-in judges the context and counts it, and its count is the reply's usage. */
async function replay(client: Client, messages: Message[]): Promise<void> {
  const { limit } = await client.status(ID);
  for (const message of messages) {
    if (message.role !== "assistant") {
      await client.append(ID, { format: "pi", messages: [message] });
      continue;
    }
    const context = await client.context(ID);
    const input = countContext("pi", context);
    expect(context.tokens).toBeLessThanOrEqual(limit ?? 0);
    // What follows the last usage is our estimate, which may be a few tokens off the provider's own count.
    expect(input).toBeLessThanOrEqual((limit ?? 0) * 1.01);
    expect(context.degraded).toBe(false);
    const output = Math.ceil(JSON.stringify(message.content).length / 4);
    const usage = { prompt_tokens: input, completion_tokens: output };
    await client.append(ID, { format: "pi", messages: [message], usage, contextVersion: context.version });
  }
}

async function checkLog(client: Client, messages: Message[], standIn: StandIn): Promise<void> {
  await client.context(ID);
  const entries: Entry[] = fromJsonLines((await Array.fromAsync(await client.export(ID))).join(""));
  expect(entries.flatMap((entry) => entry.message ?? [])).toEqual(messages);

  const compactions = entries.filter((entry) => entry.type === "compaction");
  expect(compactions.length).toBeGreaterThanOrEqual(2);
  for (const { details } of compactions) expect(details).toMatchObject({ method: "model" });
  expect(standIn.rejections).toEqual([]);

  const logged: unknown[] = [];
  for await (const { event } of await client.events(ID, { after: 0, signal: AbortSignal.timeout(30_000) })) {
    if (event.type === "compaction_end") logged.push(event.result?.summary);
    if (logged.length === compactions.length) break;
  }
  expect(logged).toEqual(compactions.map(({ summary }) => summary));
}

describe.for([
  { name: "a generated session", contextWindow: 16_000, file: examplePiFile, runs: true },
  {
    name: "pi-refactor-v1.jsonl",
    contextWindow: 128_000,
    file: () => readCorpus("pi-refactor-v1.jsonl"),
    runs: hasCorpus && isFullRun,
  },
])("$name, replayed message by message over HTTP", { timeout: 300_000 }, ({ contextWindow, file, runs }) => {
  it.runIf(runs)("fits at every turn with the API and a worker as separate processes on Redis", async () => {
    const messages = messagesWithoutUsage(file());
    const { standIn, env } = await startSummarizer(contextWindow);
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    // Only the worker is told of the model, so a summary by the model can only be the worker's.
    await using api = await startServe(["--redis", redis.url]);
    await using worker = await startWorkerProcess(["--redis", redis.url], { env });
    const client = createClient({ baseUrl: api.url });
    await client.configure(ID, { contextWindow });

    await replay(client, messages);

    await checkLog(client, messages, standIn);
    expect(await worker.stop()).toMatchObject({ code: 0 });
    expect(await api.stop()).toMatchObject({ code: 0 });
  });

  it.runIf(runs)("fits at every turn on the embedded store, across a restart", async () => {
    const messages = messagesWithoutUsage(file());
    const half = Math.floor(messages.length / 2);
    const { standIn, env } = await startSummarizer(contextWindow);
    const args = ["--data", scratchFolder()];

    await using first = await startServe(args, { env });
    const firstClient = createClient({ baseUrl: first.url });
    await firstClient.configure(ID, { contextWindow });
    await replay(firstClient, messages.slice(0, half));
    const before = await firstClient.context(ID);
    expect(before.compacted).toBe(true);
    expect(await first.stop()).toMatchObject({ code: 0 });

    await using second = await startServe(args, { env });
    const client = createClient({ baseUrl: second.url });
    expect(await client.context(ID)).toMatchObject({ messages: before.messages, tokens: before.tokens });
    await replay(client, messages.slice(half));

    await checkLog(client, messages, standIn);
  });
});
