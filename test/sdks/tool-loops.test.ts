/** The vendors' SDKs, with nothing changed but the base URL. */
import { describe, expect, test } from "vitest";
import { isFullRun } from "../support/full-run.ts";
import { bookTask, LAST_WORDS, type LoopResult, remarkingModel } from "./book-task.ts";
import {
  expectFoldsAndSummary,
  expectUsageTaken,
  type ProxyWorld,
  refusalsOf,
  startProxyWorld,
  WINDOW,
} from "./proxy-world.ts";
import { runInPython } from "./python-loops.ts";
import { runInTypeScript } from "./typescript-loops.ts";

const LANGUAGES = [
  { language: "TypeScript", run: runInTypeScript },
  ...(isFullRun ? [{ language: "Python", run: runInPython }] : []),
];

const LOOPS = [
  { loop: "chat", model: "gpt-5.5" },
  { loop: "responses", model: "gpt-5.5" },
  { loop: "messages", model: "claude-opus-5-5" },
  { loop: "runner", model: "claude-opus-5-5" },
] as const;
const STREAMING = isFullRun ? [false, true] : [true];
const CASES = LOOPS.flatMap((loop) => STREAMING.map((stream) => ({ ...loop, stream })));

/** Checks that the loop came to its end in one session, and names that. */
async function expectOneSession({ turnfold }: ProxyWorld, result: LoopResult, pageCount: number) {
  const { sessions } = await turnfold.list();
  expect(sessions).toHaveLength(1);
  const { id } = sessions[0]!;
  expect(result).toEqual({ answer: LAST_WORDS, sessions: Array.from({ length: pageCount + 1 }, () => id) });
  return id;
}

describe.each(LANGUAGES)("$language", ({ run }) => {
  test.each(CASES)("$loop folds and gets a summary (stream: $stream)", async ({ loop, model, stream }) => {
    const pageCount = 14;
    const world = await startProxyWorld(
      { fold: true, maxContextTokens: WINDOW - 2000 },
      { reply: remarkingModel(pageCount) },
    );
    const task = bookTask({ origin: world.server.url, model, stream, pageCount });
    const session = await expectOneSession(world, await run(loop, task), pageCount);

    const requests = world.provider.agentRequests;
    expect(refusalsOf(world)).toEqual([]);
    expect(requests.map((request) => request.stream)).toEqual(Array(pageCount + 1).fill(stream));
    expect(requests.slice(1).map(({ turns }) => turns.at(-1)!.text)).toEqual(Object.values(task.pages));
    await expectFoldsAndSummary(world, requests);
    await expectUsageTaken(world, session, requests.at(-1)!);
  });

  test.each(CASES.filter(({ loop }) => loop !== "runner"))(
    "$loop never sees the overflow of a model whose window is unknown (stream: $stream)",
    async ({ loop, stream }) => {
      const pageCount = 8;
      const world = await startProxyWorld({ fold: true }, { reply: remarkingModel(pageCount) });
      const task = bookTask({ origin: world.server.url, model: "in-house", stream, pageCount });
      await expectOneSession(world, await run(loop, task), pageCount);

      expect(refusalsOf(world)).toEqual([expect.stringMatching(/context|too long/)]);
      const requests = world.provider.agentRequests;
      const refused = world.provider.rejections[0]!.request;
      const retried = requests[requests.indexOf(refused) + 1]!;
      expect(retried.status).toBe(200);
      expect(retried.turns.at(-1)).toEqual(refused.turns.at(-1));
    },
  );
});
