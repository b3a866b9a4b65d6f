/** An agent reads far less than its window, so only folds can take the first page out of its context. */
import type { SessionService } from "@turnfold/client";
import OpenAI from "openai";
import { expect, it } from "vitest";
import { AGENTS } from "../adapters/agents.ts";
import { startPi } from "../adapters/pi-process.ts";
import { pageText, PROMPT, readingModel, SECRET } from "../adapters/reading-task.ts";
import { readUnforkedLog, SESSION, startWorld } from "../adapters/world.ts";
import type { StandIn } from "../support/stand-in.ts";

const PAGES = 9;
const PAGE_SIZE = 2;
const contextWindow = 200_000;
const settings = { compaction: { keepRecentTokens: 2000 } };
const start = (reasoning?: boolean) => startWorld({ contextWindow, reasoning, reply: readingModel(PAGES) });

async function expectFolded(standIn: StandIn, client: SessionService, sessionId = SESSION) {
  expect([standIn.rejections, standIn.summaryRequests]).toEqual([[], []]);
  const { text, turns } = standIn.agentRequests[PAGES]!;
  expect([text.includes(SECRET), text.includes(PROMPT), text.includes("<journal>")]).toEqual([
    false,
    true,
    true,
  ]);
  expect(turns.at(-1)!.text).toBe(pageText(`page-${PAGES}`, PAGE_SIZE));
  const { compactions } = await readUnforkedLog(client, sessionId);
  expect(await client.usage()).toMatchObject({ folds: compactions, compactions: 0, waits: 0 });
}

it.each(AGENTS)("$name folds, and recalls what was folded", async ({ run, reasoning }) => {
  const { standIn, client } = await start(reasoning);
  const options = { client, sessionId: SESSION, contextWindow, settings };
  expect(
    await run({ standIn, stream: false, options, read: async ({ path }) => pageText(path, PAGE_SIZE) }),
  ).toBe(SECRET);
  await expectFolded(standIn, client);
});

it("Pi folds, and recalls what was folded", async () => {
  const { standIn, client, server } = await start();
  const paths = Array.from({ length: PAGES }, (_, index) => `page-${index + 1}`);
  const files = Object.fromEntries(paths.map((path) => [path, pageText(path, PAGE_SIZE)]));
  const pi = startPi({ turnfoldUrl: server.url, modelUrl: standIn.url, contextWindow, files, ...settings });
  expect(await pi.prompt(PROMPT)).toBe(SECRET);
  await expectFolded(standIn, client, (await pi.command<{ sessionId: string }>("get_state")).sessionId);
});

it("the proxy folds for a caller that lists recall", async () => {
  const { standIn, client, server } = await start();
  await client.configure(SESSION, { contextWindow, settings });
  const openai = new OpenAI({ baseURL: `${server.url}/v1/sessions/${SESSION}`, apiKey: "unused" });
  const tools = ["read", "recall"].map((name) => ({ type: "function" as const, function: { name } }));
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: PROMPT }];
  for (let page = 1; page <= PAGES + 1; page++) {
    const { message } = (await openai.chat.completions.create({ model: "agent", messages, tools }))
      .choices[0]!;
    messages.push(message, {
      role: "tool",
      tool_call_id: message.tool_calls![0]!.id,
      content: pageText(`page-${page}`, PAGE_SIZE),
    });
  }
  await expectFolded(standIn, client);
});
