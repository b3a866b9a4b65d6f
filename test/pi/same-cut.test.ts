import { estimateTokens, findCutPoint, type SessionEntry } from "@earendil-works/pi-coding-agent";
import {
  viewBranch,
  chooseCut,
  describeEntry,
  findCutPoints,
  leafAt,
  type LoggedEntry,
  opensTurn,
  type Dependencies,
} from "@turnfold/core";
import { formatNamed } from "@turnfold/formats";
import { describe, expect, it } from "vitest";
import { readPiFile } from "../support/read-pi-file.ts";
import { hasCorpus, readCorpus } from "../support/corpus.ts";
import { examplePiFile } from "../support/example-files.ts";

const format = formatNamed("pi");
const deps = { digest: () => "", countText: () => 0 } as unknown as Dependencies;

/**
 * Compares the cuts at many lengths and sizes of the kept part. Compaction entries are left out on both sides:
 * Pi's `findCutPoint` counts an old summary as kept text, although its own context no longer holds it.
 */
function expectSameCuts(file: string) {
  const entries = readPiFile(file).entries.filter(({ type }) => type !== "compaction");
  const path: LoggedEntry[] = [];
  for (const entry of entries) {
    const place = { parent: leafAt(path.at(-1)), position: path.length + 1, find: () => undefined };
    path.push({ ...describeEntry(entry, place, format, deps), position: place.position, at: 0 });
  }

  let cutsCompared = 0;
  for (let length = 10; length <= entries.length; length += 7) {
    const { messages: items } = viewBranch(path.slice(0, length), format);
    const views = items.map(({ message }) => format.view(message));
    const cuttable = {
      tokens: items.map(({ message }) => estimateTokens(message as never)),
      points: findCutPoints(views),
    };
    for (const keep of [1, 500, 4000, 20_000, 60_000]) {
      const theirs = findCutPoint(entries as SessionEntry[], 0, length, keep);
      const index = chooseCut(cuttable, keep);
      expect({ length, keep, firstKept: items[index]!.opener.entry.id }).toEqual({
        length,
        keep,
        firstKept: entries[theirs.firstKeptEntryIndex]!.id,
      });
      // Pi looks at the first kept entry, so it takes a model change before a user's message for a split turn.
      if (items[index]!.opener === items[index]!.logged)
        expect(!opensTurn(views[index]!)).toBe(theirs.isSplitTurn);
      if (index > 0) cutsCompared++;
    }
  }
  expect(cutsCompared).toBeGreaterThan(20);
}

describe("given Pi's estimator, the cut is Pi's", () => {
  it("on the example session", () => expectSameCuts(examplePiFile()));

  describe.skipIf(!hasCorpus)("on the corpus", () => {
    it.each(["pi-refactor-v1.jsonl", "pi-gpt-v3.jsonl", "pi-claude-v3.jsonl"])("%s", (name) =>
      expectSameCuts(readCorpus(name)),
    );
  });
});
