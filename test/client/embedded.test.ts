import { join } from "node:path";
import { type EmbeddedOptions, openTurnfold, type Summarizer } from "@turnfold/embedded";
import { expect, it, vi } from "vitest";
import { scratchFolder } from "../support/scratch-folder.ts";
import { chat, conversation, user } from "./conversation.ts";

const config = { compaction: { keepRecentTokens: 1500 } };

it("finds its sessions again after closing", async () => {
  const dataDir = scratchFolder();
  const first = await openTurnfold({ dataDir, env: {} });
  await first.append("a", chat(user("Hello")));
  const events = Array.fromAsync(await first.events("a"));

  await Promise.all([first.close(), first.close()]);

  expect(await events).toEqual([]);
  await expect(first.status("a")).rejects.toThrow("Turnfold has been closed");
  await using second = await openTurnfold({ dataDir, env: {} });
  expect((await second.context("a")).messages).toEqual([user("Hello")]);
});

it("refuses a bad config, id or value, naming it", async () => {
  await expect(openTurnfold({} as EmbeddedOptions)).rejects.toThrow("needs dataDir, or memory: true");
  await expect(openTurnfold({ memory: true, config: { compaction: { reserveTokens: -1 } } })).rejects.toThrow(
    "config.compaction.reserveTokens",
  );
  await using turnfold = await openTurnfold({ memory: true, env: {} });
  await expect(turnfold.status("a\n")).rejects.toThrow(/^id: /);
  const cycle: unknown[] = [];
  cycle.push(cycle);
  await expect(turnfold.append("a", chat({ ...user("Hello"), cycle }))).rejects.toThrow(/not JSON.*circular/);
});

it("runs extensions from the config and from code", async () => {
  const folder = scratchFolder({
    "guard.mjs": `export default (pi) => pi.on("session_before_compact", (event) => event.customInstructions === "no" ? { cancel: true } : undefined);`,
  });
  const reasons: string[] = [];
  await using turnfold = await openTurnfold({
    memory: true,
    env: {},
    config: { ...config, extensions: [join(folder, "guard.mjs")] },
    extensions: [(hooks) => hooks.on("session_compact", ({ reason }) => void reasons.push(reason))],
  });
  await turnfold.append("a", chat(...conversation(4)));

  await expect(turnfold.compact("a", { customInstructions: "no" })).rejects.toMatchObject({
    code: "cancelled",
  });
  await turnfold.compact("a");

  await expect.poll(() => reasons).toEqual(["manual"]);
});

it("summarizes with the summarizer that it is given", async () => {
  const summarize = vi
    .fn<Summarizer["summarize"]>()
    .mockResolvedValue({ body: "My own summary.", method: "model" });
  const summarizer: Summarizer = { method: "model", summarize };
  await using turnfold = await openTurnfold({ memory: true, env: {}, config, summarizer });
  await turnfold.append("a", chat(...conversation(4)));

  const { summary } = await turnfold.compact("a");

  expect(summarize).toHaveBeenCalledOnce();
  expect(summary).toMatch(/^My own summary\./);
});
