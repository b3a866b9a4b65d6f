import type { Entry } from "@turnfold/client";
import { describe, expect, it } from "vitest";
import { startPi } from "./pi-process.ts";
import { pageText, PROMPT, readingModel, SECRET } from "./reading-task.ts";
import { startWorld } from "./world.ts";

const book = (pages: number) =>
  Object.fromEntries(
    Array.from({ length: pages }, (_, index) => [`page-${index + 1}`, pageText(`page-${index + 1}`)]),
  );

async function compactionsOf(pi: ReturnType<typeof startPi>) {
  const { entries } = await pi.command<{ entries: Entry[] }>("get_entries");
  expect(pi.records.filter((record) => record.type === "extension_error")).toEqual([]);
  return entries.filter((entry) => entry.type === "compaction");
}

describe("when Pi's threshold fires before Turnfold's", () => {
  /** With no settings, Pi's limit in this window is 27,616 tokens and Turnfold's is 33,000. */
  const WINDOW = 44_000;
  const PAGES = 32;

  async function startReading(beforeReply: (draft: string) => Promise<void> | void) {
    const read = readingModel(PAGES);
    const world = await startWorld({
      contextWindow: WINDOW,
      async reply(request) {
        await beforeReply((await world.client.list()).sessions[0]?.draft ?? "none");
        return read(request);
      },
    });
    const urls = { turnfoldUrl: world.server.url, modelUrl: world.standIn.url };
    return {
      ...world,
      pi: startPi({ ...urls, contextWindow: WINDOW, files: book(PAGES), compaction: { fold: false } }),
    };
  }

  it("gives Pi the ready draft, with no wait", async () => {
    const { standIn, client, pi } = await startReading(async (draft) => {
      if (draft !== "preparing") return;
      await expect
        .poll(async () => (await client.list()).sessions[0]?.draft, { timeout: 30_000 })
        .toBe("ready");
    });

    expect(await pi.prompt(PROMPT)).toBe(SECRET);

    expect(pi.records).toContainEqual(
      expect.objectContaining({ type: "compaction_start", reason: "threshold" }),
    );
    expect(await client.usage()).toMatchObject({ compactions: 1, draftHits: 1, draftsUnused: 0, waits: 0 });
    expect(standIn.summaryRequests).toHaveLength(1);
    expect(await compactionsOf(pi)).toMatchObject([{ fromHook: true }]);
  });

  it("waits for the draft that is being written, and counts the wait", async () => {
    const { standIn, client, pi } = await startReading(() => {});
    const release = standIn.holdSummaries();

    const answer = pi.prompt(PROMPT);
    await expect
      .poll(async () => (await client.list()).sessions[0]?.isCompacting, { timeout: 30_000 })
      .toBe(true);
    release();

    expect(await answer).toBe(SECRET);
    expect(await client.usage()).toMatchObject({ compactions: 1, draftsUnused: 0, waits: 1 });
    expect(standIn.summaryRequests).toHaveLength(1);
  });
});

it("leaves another extension's summary in place while Turnfold needs none", async () => {
  const { standIn, server } = await startWorld({ contextWindow: 12_000, reply: readingModel(4) });
  const setup = { modelUrl: standIn.url, contextWindow: 12_000, files: book(4) };
  const ownSummary = `export default (pi) => pi.on("turn_end", ({ turnIndex, messageEntryId, entries }) =>
    turnIndex !== 2 ? undefined : {
      entries: [...entries, { type: "compaction", summary: "Two pages are read.", firstKeptEntryId: messageEntryId }],
    });`;
  const pi = startPi({ ...setup, turnfoldUrl: server.url, otherExtension: ownSummary });

  await pi.prompt(PROMPT);

  expect(await compactionsOf(pi)).toMatchObject([{ summary: "Two pages are read." }]);
  expect(standIn.agentRequests.at(-1)?.text).toContain("Two pages are read.");
});

describe("when a summarized message is edited in Pi", () => {
  const [OLD, NEW] = ["The harbour code is 4417.", "The harbour code is private."];
  const REWRITE_FIRST_PROMPT = `
    export default (pi) => pi.on("turn_end", ({ message, entries }, context) => {
      if (message.content[0]?.text !== "Rewriting.") return undefined;
      const { id } = context.sessionManager.getBranch().find((entry) => entry.message?.role === "user");
      return { entries: [...entries, { type: "context_edit", targetId: id, replacement: { content: "${NEW}" } }] };
    });`;

  it.each([
    { pages: 4, history: "fits the window" },
    { pages: 14, history: "needs a summary" },
  ])("takes the old text out of Pi's context, where the history $history", async ({ pages }) => {
    const { standIn, server } = await startWorld({ contextWindow: 12_000, reply: readingModel(pages) });
    const pi = startPi({
      turnfoldUrl: server.url,
      modelUrl: standIn.url,
      contextWindow: 12_000,
      files: book(pages),
      otherExtension: REWRITE_FIRST_PROMPT,
    });
    await pi.prompt(`${PROMPT} ${OLD}`);
    if ((await compactionsOf(pi)).length === 0) await pi.command("compact");
    expect((await compactionsOf(pi)).at(-1)?.summary).toContain(OLD);

    standIn.options.reply = () => "Rewriting.";
    await pi.prompt("Forget the code.");
    standIn.options.reply = () => "OK";
    const written = (await compactionsOf(pi)).length;
    await pi.prompt("Go on.");

    const { text, turns } = standIn.agentRequests.at(-1)!;
    expect(text).not.toContain(OLD);
    expect(text).toContain(NEW);
    expect(text).toContain("Forget the code.");
    expect(turns[0]).toEqual(standIn.agentRequests[0]?.turns[0]);
    expect(standIn.rejections).toEqual([]);
    expect(await compactionsOf(pi)).toHaveLength(written);
  });
});
