import type { ContextPlan, KeeperOptions, SyncRequest } from "@turnfold/client";
import { describe, expect, it, vi } from "vitest";
import { countTokens } from "../support/stand-in.ts";
import { type AgentRun, AGENTS } from "./agents.ts";
import { pageText, readingModel, SECRET } from "./reading-task.ts";
import { readUnforkedLog, SESSION, startWorld, WINDOW } from "./world.ts";

describe.each(AGENTS)("$name", ({ run, reasoning }) => {
  async function startReading(pages: number, stream: boolean) {
    const world = await startWorld({ reasoning, reply: readingModel(pages) });
    const { standIn, client } = world;
    const runAgent = (
      options: Partial<KeeperOptions>,
      read: AgentRun["read"] = async ({ path }) => pageText(path),
    ) => run({ standIn, stream, read, options: { client, sessionId: SESSION, ...options } });
    return { ...world, runAgent };
  }

  describe.each([false, true])("streaming: %s", (stream) => {
    it("reads three windows' worth, and recalls the first page", async () => {
      const pages = Math.ceil((3 * WINDOW) / countTokens(pageText("page-2")));
      const { standIn, client, runAgent } = await startReading(pages, stream);
      const sync = vi.spyOn(client, "sync");

      expect(await runAgent({ contextWindow: WINDOW })).toBe(SECRET);

      expect(standIn.rejections).toEqual([]);
      expect(standIn.agentRequests.map((request) => request.stream)).toEqual(Array(pages + 3).fill(stream));
      expect(standIn.agentRequests[pages]?.text).not.toContain(SECRET);
      expect((await readUnforkedLog(client)).compactions).toBeGreaterThanOrEqual(3);
      for (const [, request] of sync.mock.calls.slice(1) as Array<[string, SyncRequest]>) {
        expect(request.messages.length).toBeLessThanOrEqual(4);
        expect(request).toMatchObject({ after: expect.any(String), contextVersion: expect.any(Number) });
      }
    });

    it("retries an overflow unseen when the window is unknown", async () => {
      const { standIn, client, runAgent } = await startReading(16, stream);

      expect(await runAgent({})).toBe(SECRET);

      const rejections = standIn.rejections.map(({ message }) => message);
      expect([...new Set(rejections)]).toEqual([expect.stringMatching(/context|too long/)]);
      // A window that the error states is learned, so there is no second overflow.
      if (rejections[0]?.includes(String(WINDOW))) expect(rejections).toHaveLength(1);
      expect((await readUnforkedLog(client)).compactions).toBeGreaterThanOrEqual(1);
    });
  });

  it("shortens a tool result that is larger than the window", async () => {
    const { standIn, client, runAgent } = await startReading(3, false);

    const read: AgentRun["read"] = async ({ path }) => pageText(path, path === "page-2" ? 18 : 1);
    expect(await runAgent({ contextWindow: WINDOW }, read)).toBe(SECRET);

    expect(standIn.rejections).toEqual([]);
    const shortened = standIn.agentRequests[2]?.turns.at(-1);
    expect(shortened).toMatchObject({
      role: "tool",
      text: expect.stringMatching(/time 0\.[^]*recall[^]*time 1007\.$/i),
    });
    expect((await readUnforkedLog(client)).edits).toBeGreaterThanOrEqual(1);
  });

  it("goes on from the last cut when Turnfold goes away", async () => {
    let cut: ContextPlan | undefined;
    const { standIn, server, runAgent } = await startReading(100, false);
    const onUnavailable = vi.fn<(error: Error) => void>();

    const answer = await runAgent(
      { contextWindow: WINDOW, onUnavailable, onContext: (plan) => void (cut = plan) },
      async ({ path }) => {
        if (cut?.compacted) {
          standIn.options.reply = () => "Done.";
          await server.closeApi();
        }
        return pageText(path);
      },
    );

    expect(answer).toBe("Done.");
    expect(standIn.rejections).toEqual([]);
    expect(onUnavailable).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ code: "unreachable" }),
      SESSION,
    );
    const [before, after] = standIn.agentRequests.slice(-2).map((request) => request.turns);
    expect(after?.slice(0, before?.length)).toEqual(before);
    expect(after?.[1]?.text).toContain("## Goal");
  });

  it("passes on a provider's other errors, and does not compact for them", async () => {
    const { standIn, client, runAgent } = await startReading(3, false);
    standIn.failAlways({ status: 400, message: "Unsupported value for temperature." }, "agent");

    await expect(runAgent({ contextWindow: WINDOW })).rejects.toThrow("Unsupported value for temperature.");

    expect(standIn.agentRequests).toHaveLength(1);
    expect((await readUnforkedLog(client)).compactions).toBe(0);
  });
});
