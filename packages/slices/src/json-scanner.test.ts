import * as fc from "fast-check";
import { expect, it } from "vitest";
import { JsonScanner } from "./json-scanner.ts";

it("finds the same structure in a text however it is cut", async () => {
  const text = fc.string({ unit: fc.constantFrom("\\", '"', "[", "}", ",", "a") });
  await fc.assert(
    fc.property(fc.array(fc.array(text, { minLength: 1 })), fc.array(fc.nat(6)), (lists, lengths) => {
      let open = JSON.stringify([0, ...lists]).slice(0, -1);
      const scanner = new JsonScanner();
      for (const length of [...lengths, Infinity]) {
        scanner.add(open.slice(0, length));
        open = open.slice(length);
      }
      expect(scanner).toMatchObject({
        depth: 1,
        isInString: false,
        values: 1 + lists.length + lists.flat().length,
      });
    }),
    { seed: 1, numRuns: 1000 },
  );
});
