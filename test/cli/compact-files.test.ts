import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { hasCorpus, readCorpus } from "../support/corpus.ts";
import { examplePiFile, exampleSession, toJsonLines } from "../support/example-files.ts";
import { runCommand } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { countContext } from "../support/stand-in.ts";

async function compactText(text: string, ...args: string[]) {
  const cwd = scratchFolder({ input: text });
  const run = await runCommand(["compact", "input", "--json", "--out", "out", ...args], { cwd });
  expect(run.code, run.stderr).toBe(0);
  return { result: JSON.parse(run.stdout), out: readFileSync(join(cwd, "out"), "utf8") };
}

const asOnWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`;

describe("compact, on files as people save them", () => {
  it("gives a message array's result for each way of saving it, and writes the same layout", async () => {
    const messages = exampleSession();
    const clean = await compactText(JSON.stringify(messages));
    const context = JSON.parse(clean.out);

    const pretty = await compactText(asOnWindows(JSON.stringify(messages, null, 2)));
    expect(pretty).toEqual({ ...clean, out: `${JSON.stringify(context, null, 2)}\n` });
    expect(await compactText(toJsonLines(messages))).toEqual({ ...clean, out: toJsonLines(context) });
    const wrapped = await compactText(JSON.stringify({ temperature: 0, messages }));
    expect(wrapped.result).toEqual(clean.result);
    expect(JSON.parse(wrapped.out)).toEqual({ temperature: 0, messages: context });
  });

  it("gives a Pi file's result with a byte-order mark, CRLF and blank lines", async () => {
    const clean = await compactText(examplePiFile());
    const saved = await compactText(asOnWindows(examplePiFile().replaceAll("\n", "\n\n")));
    expect(saved.result).toEqual(clean.result);
  });
});

describe.skipIf(!hasCorpus)("compact, on the corpus", () => {
  it.for([
    ["openai-chat-airline.json", "openai-chat", 8000],
    ["openai-chat-chinese.json", "openai-chat", 16_000],
    ["openai-chat-images.json", "openai-chat", 6000],
    ["openai-responses-go.json", "openai-responses", 64_000],
    ["anthropic-go.json", "anthropic", 64_000],
  ] as const)("turns %s into a context that is valid and fits", async ([name, format, window]) => {
    const original = JSON.parse(readCorpus(name));
    const { result, out } = await compactText(readCorpus(name), "--window", String(window));
    const messages = JSON.parse(out);

    expect(countContext(format, { messages })).toBeLessThanOrEqual(window * 0.75);
    expect(messages.length).toBeLessThan(original.length);
    expect(JSON.stringify(messages)).toContain(JSON.stringify(result.summary).slice(1, -1));
    expect(messages.at(-1).role).toBe(original.at(-1).role);
  });
});
