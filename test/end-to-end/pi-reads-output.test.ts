import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SessionManager } from "@earendil-works/pi-coding-agent";
import { createClient } from "@turnfold/client";
import { MISSING_RESULT_TEXT } from "@turnfold/core";
import { describe, expect, it } from "vitest";
import { hasCorpus, readCorpus } from "../support/corpus.ts";
import { examplePiFile, fromJsonLines } from "../support/example-files.ts";
import { runCommand, startServe } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

const messagesOf = (file: string) => fromJsonLines(file).flatMap((entry) => entry.message ?? []);

async function contextAfterImport(file: string) {
  await using server = await startServe([], { cwd: scratchFolder() });
  const client = createClient({ baseUrl: server.url });
  await client.import("imported", [file]);
  return await client.context("imported");
}

async function checkWithPi(original: string): Promise<void> {
  const cwd = scratchFolder({ "in.jsonl": original });
  const run = await runCommand(["compact", "in.jsonl", "--out", "out.jsonl", "--json"], { cwd });
  expect(run.code, run.stderr).toBe(0);
  const result = JSON.parse(run.stdout);
  const compacted = readFileSync(join(cwd, "out.jsonl"), "utf8");

  expect(readFileSync(join(cwd, "in.jsonl"), "utf8")).toBe(original);
  expect(messagesOf(compacted)).toEqual(messagesOf(original));
  const [header, ...entries] = fromJsonLines(original);
  const [newHeader, ...newEntries] = fromJsonLines(compacted);
  expect(newHeader).toMatchObject({ ...header, version: 3 });
  expect(newEntries.map(({ type }) => type)).toEqual([...entries.map(({ type }) => type), "compaction"]);

  const theirs = SessionManager.open(join(cwd, "out.jsonl"), cwd).buildSessionContext().messages;
  expect(theirs).toContainEqual(
    expect.objectContaining({ role: "compactionSummary", summary: result.summary }),
  );
  expect(theirs.length).toBeLessThan(messagesOf(original).length);

  // Pi adds a result for an unanswered call later than we do, as it calls the provider.
  const { messages } = await contextAfterImport(compacted);
  const ours = messages.filter((message) => !JSON.stringify(message).includes(MISSING_RESULT_TEXT));
  expect(ours).toEqual(theirs);
}

describe("Pi opens a file compacted by the command, and builds the context that we serve", () => {
  it("for a generated session", () => checkWithPi(examplePiFile()));

  it.skipIf(!hasCorpus).each(["pi-refactor-v1.jsonl", "pi-gpt-v3.jsonl", "pi-claude-v3.jsonl"])(
    "for %s",
    (name) => checkWithPi(readCorpus(name)),
  );
});
