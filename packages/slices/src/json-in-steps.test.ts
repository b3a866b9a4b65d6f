import { parseJson } from "@turnfold/protocol/json";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { inSlices, withoutPauses } from "./in-slices.ts";
import { parseInSteps } from "./parse-in-steps.ts";
import { piecesOf } from "./pieces-of.ts";
import { jsonPieces, stringifyInSteps } from "./stringify-in-steps.ts";

function outcomeOf(parse: () => unknown) {
  try {
    return JSON.stringify([parse()]);
  } catch (error) {
    return (error as Error).name;
  }
}

const marks = fc.constantFrom(
  ...'[]{},:"\\ \nu1'.split(""),
  "🧵",
  "\\ud83e",
  '"__proto__":',
  "1790123456789012345",
);

it("parses and refuses what parseJson does, wherever the slices end", async () => {
  const text = fc
    .tuple(fc.jsonValue({ stringUnit: marks, depthSize: "large" }), fc.nat(2))
    .map(([value, indent]) => JSON.stringify({ value, ["__proto__"]: [value, 1] }, undefined, indent));
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.option(marks, { nil: "" })), { maxLength: 2 });
  await fc.assert(
    fc.property(text, damage, fc.integer({ min: 6, max: 60 }), (json, changes, slice) => {
      for (const [place, removed, added] of changes)
        json = json.slice(0, place % json.length) + added + json.slice((place % json.length) + removed);
      expect(outcomeOf(() => withoutPauses(parseInSteps(json, slice)))).toBe(
        outcomeOf(() => parseJson(json)),
      );
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it("prints what JSON.stringify does, in short pieces", async () => {
  const long = `x${'🧵"\n'.repeat(200_000)}\ud83e`;
  const rows = Array.from({ length: 30_000 }, (_, id) => ({ id, gone: undefined, tags: [undefined, "a"] }));
  const value = {
    gone: undefined,
    rows,
    nested: [1, [long], { [long]: long }],
    id: parseJson("1790123456789012345"),
  };
  const expected = JSON.stringify(value);
  expect((await inSlices(stringifyInSteps(value))) === expected).toBe(true);
  expect(Math.max(...jsonPieces(value).map(({ length }) => length))).toBeLessThan(expected.length / 8);
  expect(JSON.stringify(await inSlices(parseInSteps(expected))) === expected).toBe(true);
});

it("cuts no surrogate pair", () => {
  expect(piecesOf("a🧵🧵b", 2)).toEqual(["a", "🧵", "🧵", "b"]);
});
