import * as fc from "fast-check";
import { inSlices } from "@turnfold/slices";
import { expect, it } from "vitest";
import { outlineJson } from "./outline-json.ts";

it("finds the end of a long string, whatever is escaped in it", async () => {
  const piece = fc.constantFrom('"', "\\", ",]", "a".repeat(61), "a".repeat(127), '"'.repeat(30_000));
  const text = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(""));
  const property = fc.asyncProperty(fc.array(text, { minLength: 1 }), async (texts) => {
    const bytes = Buffer.from(JSON.stringify({ texts }));
    const { members } = await inSlices(outlineJson(bytes, { nesting: 2, bodyValues: 100 }));
    const { separators } = members[0]!;
    const found = separators
      .slice(1)
      .map((end, index) => bytes.toString("utf8", separators[index]! + 1, end));
    expect(found).toEqual(texts.map((item) => JSON.stringify(item)));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
