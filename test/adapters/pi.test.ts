import type { Entry } from "@turnfold/client";
import { describe, expect, it } from "vitest";
import { countTokens } from "../support/stand-in.ts";
import { startPi } from "./pi-process.ts";
import { pageText, PROMPT, readingModel, SECRET } from "./reading-task.ts";
import { readUnforkedLog, startWorld } from "./world.ts";

const WINDOW = 12_000;

async function startReading(pages: number, { believedWindow = WINDOW, secondPageSize = 1 } = {}) {
  const world = await startWorld({ contextWindow: WINDOW, reply: readingModel(pages) });
  const paths = Array.from({ length: pages }, (_, index) => `page-${index + 1}`);
  const files = Object.fromEntries(
    paths.map((path, index) => [path, pageText(path, index === 1 ? secondPageSize : 1)]),
  );
  const pi = startPi({
    turnfoldUrl: world.server.url,
    modelUrl: world.standIn.url,
    contextWindow: believedWindow,
    files,
  });
  const { sessionId } = await pi.command<{ sessionId: string }>("get_state");

  /** Pi's own entries of a type. */
  async function piEntries(type: string) {
    const { entries } = await pi.command<{ entries: Entry[] }>("get_entries");
    expect(pi.records.filter((record) => record.type === "extension_error")).toEqual([]);
    const found = entries.filter((entry) => entry.type === type);
    for (const entry of found)
      expect(entries.map(({ id }) => id)).toContain(entry.firstKeptEntryId ?? entry.targetId);
    return found;
  }
  return { ...world, pi, sessionId, piEntries };
}

describe("the Pi extension", () => {
  it("reads three windows' worth on Turnfold's summaries, and recalls the first page", async () => {
    const pages = Math.ceil((3 * WINDOW) / countTokens(pageText("page-2")));
    const { standIn, client, pi, sessionId, piEntries } = await startReading(pages);

    expect(await pi.prompt(PROMPT)).toBe(SECRET);

    expect(standIn.rejections).toEqual([]);
    expect(standIn.agentRequests[pages]?.text).not.toContain(SECRET);
    const { entries, compactions } = await readUnforkedLog(client, sessionId);
    expect(compactions).toBeGreaterThanOrEqual(3);
    expect((await piEntries("compaction")).map((entry) => entry.summary)).toEqual(
      entries.filter((entry) => entry.type === "compaction").map((entry) => entry.summary),
    );
    // Each request still ends with the page just read, so Pi dropped no kept message.
    for (let page = 1; page <= pages; page++) {
      expect(standIn.agentRequests[page]?.turns.at(-1)?.text).toBe(pageText(`page-${page}`));
    }
  });

  it("recovers from an overflow when Pi believes in a larger window", async () => {
    const { standIn, client, pi, sessionId, piEntries } = await startReading(24, { believedWindow: 200_000 });

    expect(await pi.prompt(PROMPT)).toBe(SECRET);

    expect(standIn.rejections.map(({ code }) => code)).toEqual(["context_length_exceeded"]);
    expect((await piEntries("compaction")).length).toBe(
      (await readUnforkedLog(client, sessionId)).compactions,
    );
  });

  it("shortens a tool result that is larger than the window", async () => {
    const { standIn, client, pi, sessionId, piEntries } = await startReading(4, { secondPageSize: 15 });

    expect(await pi.prompt(PROMPT)).toBe(SECRET);

    expect(standIn.rejections).toEqual([]);
    expect(await piEntries("context_edit")).toHaveLength(1);
    expect((await readUnforkedLog(client, sessionId)).edits).toBe(1);
  });

  it("answers /compact, with the user's instructions", async () => {
    const { standIn, pi } = await startReading(4);
    await pi.prompt(PROMPT);

    const { summary } = await pi.command<{ summary: string }>("compact", {
      customInstructions: "Mind the tides.",
    });

    expect(standIn.summaryRequests.at(-1)).toMatchObject({
      model: "summarizer",
      text: expect.stringContaining("Mind the tides."),
    });
    expect(summary).toMatch(/<read-files>\n[^]*page-1/);
  });

  it("says so when Turnfold is away, and leaves compaction to Pi", async () => {
    const { standIn, server, pi, piEntries } = await startReading(12);
    await server.closeApi();

    expect(await pi.prompt(PROMPT)).toBe("Recall is unavailable at the moment.");

    expect(standIn.rejections).toEqual([]);
    expect(await piEntries("compaction")).toContainEqual(expect.objectContaining({ fromHook: false }));
    expect(pi.records).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining("without Turnfold") }),
    );
  });
});
