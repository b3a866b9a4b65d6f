import { createEngine } from "@turnfold/engine";
import { openRedisStore } from "@turnfold/store-redis";
import { Redis } from "ioredis";
import { expect, it, onTestFinished } from "vitest";
import { readRedis, writeRedis } from "../stored-logs/redis-contents.ts";
import { startRedis } from "../support/redis.ts";
import { ID, user } from "./harness.ts";

it("goes on from what Redis has after a failover has taken back writes", async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const openSessions = async () => {
    const store = await openRedisStore({ url: redis.url });
    onTestFinished(() => store.close());
    return createEngine({ store }).sessions("acme");
  };
  const saying = (text: string) => ({ format: "openai-chat" as const, messages: [user(text)] });

  const survivor = await openSessions();
  await survivor.append(ID, saying("Replicated."));
  const replica = await readRedis(redis.url);
  await survivor.append(ID, saying("Lost."));
  await survivor.context(ID);

  const admin = new Redis(redis.url);
  onTestFinished(() => admin.disconnect());
  await admin.flushall();
  await writeRedis(redis.url, replica);
  await (await openSessions()).append(ID, saying("Written after."));
  await admin.call("CLIENT", "KILL", "TYPE", "normal");
  await expect
    .poll(async () => (await survivor.context(ID)).messages, { timeout: 10_000 })
    .toEqual([user("Replicated."), user("Written after.")]);
});
