import { createEngine } from "@turnfold/engine";
import type { FormatName, Message } from "@turnfold/protocol";
import { describe, expect, it, onTestFinished } from "vitest";
import { hasCorpus, readCorpus } from "../support/corpus.ts";
import { keysOf, openStore, redisWith } from "./redis-setup.ts";
import { eventually } from "./samples.ts";

function messagesOf(name: string): Message[] {
  const text = readCorpus(name);
  if (name.endsWith(".jsonl"))
    return text
      .trim()
      .split("\n")
      .flatMap((line) => JSON.parse(line).message ?? []);
  const parsed = JSON.parse(text);
  return parsed.messages ?? parsed.input ?? parsed;
}

describe.skipIf(!hasCorpus)("Redis memory for a real session, appended message by message", () => {
  it.each<[string, FormatName]>([
    ["pi-claude-v3.jsonl", "pi"],
    ["pi-gpt-v3.jsonl", "pi"],
    ["openai-chat-chinese.json", "openai-chat"],
    ["openai-chat-airline.json", "openai-chat"],
  ])("is at most 0.6 of its JSONL export: %s", async (name, format) => {
    const redis = await redisWith({ durable: false });
    const engine = createEngine({ store: await openStore(redis.url) });
    const work = await engine.startWork({ concurrency: 1 });
    onTestFinished(() => work.close(0));
    const sessions = engine.sessions("acme");
    await sessions.configure("chat", { contextWindow: 128_000 });
    for (const message of messagesOf(name)) await sessions.append("chat", { format, messages: [message] });
    await eventually(() => engine.store.queue.stats()).toMatchObject({ waiting: 0, active: 0 });

    const keys = (await keysOf(redis)).filter((key) => key.endsWith('"chat"]'));
    const sizes = await Promise.all(keys.map((key) => redis.command("MEMORY", "USAGE", key, "SAMPLES", 0)));
    const exported = (await Array.fromAsync(await sessions.export("chat"))).join("");
    const ratio = sizes.reduce((sum: number, size) => sum + Number(size), 0) / Buffer.byteLength(exported);
    expect(keys).toContainEqual(expect.stringContaining(":packed:"));
    expect(ratio).toBeLessThanOrEqual(0.6);
  });
});
