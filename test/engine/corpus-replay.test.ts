import { BRIDGE_TEXT } from "@turnfold/core";
import { formatNamed } from "@turnfold/formats";
import type { Context, FormatName, Message } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { hasCorpus, readCorpus } from "../support/corpus.ts";
import { fromJsonLines } from "../support/example-files.ts";
import { isFullRun } from "../support/full-run.ts";
import { countContext, findRejection } from "../support/stand-in.ts";
import { ID, useEngines } from "./harness.ts";

const MAX_MESSAGES = isFullRun ? Infinity : 150;
const start = useEngines("sqlite");

function readHistory(file: string): Message[] {
  if (file.endsWith(".json")) return JSON.parse(readCorpus(file));
  // Recorded usage describes another window's contexts.
  return fromJsonLines(readCorpus(file)).flatMap(({ message }) =>
    message ? [{ ...(message as Message), usage: undefined }] : [],
  );
}

describe.skipIf(!hasCorpus)("each history of the corpus, step by step through a small window", () => {
  it.each<[string, Exclude<FormatName, "generic">, number]>([
    ["openai-chat-airline.json", "openai-chat", 6000],
    ["openai-chat-chinese.json", "openai-chat", 8000],
    ["openai-chat-images.json", "openai-chat", 3200],
    ["openai-responses-go.json", "openai-responses", 32_000],
    ["anthropic-go.json", "anthropic", 32_000],
    ["pi-claude-v3.jsonl", "pi", 16_000],
    ["pi-gpt-v3.jsonl", "pi", 32_000],
    ["pi-refactor-v1.jsonl", "pi", 32_000],
  ])("%s", { timeout: 240_000 }, async (file, formatName, contextWindow) => {
    const { sessions, entries, compactions } = await start({ session: { contextWindow } });
    const history = readHistory(file).slice(0, MAX_MESSAGES);
    const format = formatNamed(formatName);
    const roles = history.map((message) => format.view(message).role);
    const invalidAsRecorded = format.repair(history).length;
    const sent = new Set(history);
    const withoutThinking = new Set(
      history.map((message) => JSON.stringify(format.withoutSignedReasoning?.(message))),
    );

    // An agent asks for a context before each reply.
    const stepEnds = roles.flatMap((role, index) =>
      role === "assistant" && index > 0 && roles[index - 1] !== "assistant" ? [index] : [],
    );
    for (const end of stepEnds) {
      const context = (await sessions.sync(ID, {
        format: formatName,
        messages: history.slice(0, end),
      })) as Context;
      expect(findRejection(formatName, context.messages), `at message ${end}`).toBeUndefined();
      expect(context).toMatchObject({ overLimit: false, degraded: false });
      expect(countContext(formatName, context)).toBeLessThanOrEqual(contextWindow * 0.8);

      // Kept messages are the very ones that were sent, in order, unless shortened or stripped of old reasoning.
      const kept = context.messages
        .filter((message) => sent.has(message))
        .map((message) => history.indexOf(message));
      expect(kept).toEqual(kept.toSorted((a, b) => a - b));
      const changed = context.messages.filter(
        (message) =>
          !sent.has(message) &&
          message.content !== BRIDGE_TEXT &&
          !JSON.stringify(message).includes("left out to fit the context window"),
      );
      if (formatName !== "anthropic")
        expect(changed.length).toBeLessThanOrEqual(Number(context.compacted) + 2 * invalidAsRecorded);
      else {
        const strangers = changed.filter((message) => !withoutThinking.has(JSON.stringify(message)));
        expect(strangers.length).toBeLessThanOrEqual(Number(context.compacted) + invalidAsRecorded);
      }
    }

    const stored = await entries();
    const leadingSystem = roles.findIndex((role) => role !== "system");
    expect(stored.flatMap(({ message }) => message ?? [])).toEqual(
      history.slice(leadingSystem, stepEnds.at(-1)),
    );
    expect(stored.map(({ parentId }) => parentId)).toEqual([
      null,
      ...stored.slice(0, -1).map(({ id }) => id),
    ]);
    expect((await compactions()).length).toBeGreaterThan(0);
  });
});
