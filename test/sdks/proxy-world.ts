import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@turnfold/client";
import type { Settings } from "@turnfold/protocol";
import { expect, onTestFinished } from "vitest";
import { SECRET } from "../adapters/reading-task.ts";
import { serverForTest } from "../api/requests.ts";
import { type StandInOptions, type StandInRequest, startStandIn } from "../support/stand-in.ts";
import { PROVIDER_KEY } from "./book-task.ts";

export const WINDOW = 32_000;
/** The stand-in counts this much more than Turnfold's tokenizer, which Turnfold can learn from usage alone. */
const TOKEN_SCALE = 1.8;

/** A server between a provider and a summarizer, which are two stand-ins. All end with the test. */
export async function startProxyWorld(
  compaction: Settings["compaction"],
  providerOptions: StandInOptions,
  { needsKey = false } = {},
) {
  const provider = await startStandIn({
    contextWindow: WINDOW,
    tokenScale: TOKEN_SCALE,
    apiKey: PROVIDER_KEY,
    reasoning: true,
    ...providerOptions,
    // A real model takes long enough for a summary to be written meanwhile. This one has to wait for it.
    async reply(request) {
      while (await isSummarizing()) await sleep(10);
      return providerOptions.reply?.(request) ?? "OK";
    },
  });
  onTestFinished(() => provider.close());
  const summarizer = await startStandIn();
  onTestFinished(() => summarizer.close());
  const server = await serverForTest({
    config: { compaction },
    logLevel: "warn",
    env: {
      TURNFOLD_SUMMARY_MODEL: "summarizer",
      TURNFOLD_SUMMARY_WINDOW: "128000",
      OPENAI_BASE_URL: summarizer.url,
      OPENAI_API_KEY: "sk-the-summarizers",
      TURNFOLD_UPSTREAM_URL: provider.url,
      TURNFOLD_ANTHROPIC_URL: provider.origin,
    },
  });
  const key = needsKey ? (await server.createKey({ tenant: "readers" })).key : undefined;
  const turnfold = createClient({ baseUrl: server.url, apiKey: key });
  const isSummarizing = async () =>
    (await turnfold.list()).sessions.some(({ draft }) => draft === "preparing");
  return { provider, summarizer, server, key, turnfold };
}
export type ProxyWorld = Awaited<ReturnType<typeof startProxyWorld>>;

export const refusalsOf = ({ provider, summarizer }: ProxyWorld): string[] =>
  [...provider.rejections, ...summarizer.rejections].map(({ message }) => message);

const summaryOf = ({ turns }: StandInRequest): string | undefined =>
  turns.find(({ text }) => /<journal>|Stand-in summary/.test(text))?.text;

/** The provider saw the context change by several folds, and came to read what the summarizer wrote. */
export async function expectFoldsAndSummary(world: ProxyWorld, requests: StandInRequest[]): Promise<void> {
  const summaries = [...new Set(requests.flatMap((request) => summaryOf(request) ?? []))];
  expect(summaries.filter((text) => text.includes("<journal>")).length).toBeGreaterThanOrEqual(2);
  const written = world.summarizer.summaryRequests.map(
    ({ inputTokens }) => `summary of ${inputTokens} tokens`,
  );
  expect(written.filter((words) => summaries.at(-1)!.includes(words))).not.toEqual([]);
  expect(requests.at(-1)!.text).not.toContain(SECRET);
  expect(Math.max(...requests.map(({ inputTokens }) => inputTokens))).toBeLessThan(WINDOW);
  const usage = await world.turnfold.usage();
  expect(usage.folds).toBeGreaterThanOrEqual(2);
  expect(usage).toMatchObject({ degraded: 0, failed: 0 });
}

/** Without the provider's usage, the session's count would be off by a third or more. */
export async function expectUsageTaken({ turnfold }: ProxyWorld, session: string, last: StandInRequest) {
  const error = async () => Math.abs((await turnfold.status(session)).contextTokens / last.inputTokens - 1);
  await expect.poll(error, { timeout: 5000 }).toBeLessThan(0.03);
}
