import * as fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it, vi } from "vitest";
import { rememberingWords } from "./remember-words.ts";

it("gives the tokenizer's own count, whatever follows what", async () => {
  const count = rememberingWords(countTokens);
  const unit = fc.constantFrom(
    ..."aAlLsSeE1207 \t\n\r\v'/(.;_\0é漢É٣\u0301\u00a0\u0085".split(""),
    ..."  |    |123|the|'ll|'re|it's|HTTP|😀|\ud83d|\n\n".split("|"),
  );
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => count(text) === countTokens(text)),
    { seed: 1, numRuns: 30_000 },
  );
});

it("asks for each word once", () => {
  const tokenize = vi.fn<(text: string) => number>(countTokens);
  rememberingWords(tokenize)(" read the file, read the file");
  expect(tokenize.mock.calls.flat()).toEqual([" read", " the", " file", ","]);
});
