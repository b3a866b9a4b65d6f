import * as fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { countText } from "./count-text.ts";

const exactly = (text: string) => countTokens(text, { disallowedSpecial: new Set() });
const errorOf = (text: string, expected: number) => Math.abs(countText(text) / expected - 1);

describe("countText", () => {
  it("counts a special token as text", () => {
    expect(countText("<|endoftext|>")).toBeGreaterThan(1);
    expect(countText("")).toBe(0);
  });

  it("equals the tokenizer on text that is counted in slices", async () => {
    const word = fc.constantFrom(
      "the",
      " ",
      "  ",
      "\n",
      "\n\n",
      "it's",
      "Café",
      "12345",
      '",',
      "你好，",
      "😀",
      "a_b.c()",
    );
    await fc.assert(
      fc.property(fc.array(word, { minLength: 600, maxLength: 3000 }), (words) => {
        expect(countText(words.join(""))).toBe(exactly(words.join("")));
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it("samples all over a long text, and not only its start", () => {
    const english = "The order was shipped on time. ";
    const chinese = "订单已经按时发货，请查收。";
    const expected = exactly(english.repeat(1000)) * 50 + exactly(chinese.repeat(1000)) * 100;
    expect(errorOf(english.repeat(50_000) + chinese.repeat(100_000), expected)).toBeLessThan(0.05);
  });

  it.each(["a", " ", "漢", "😀", "aGVsbG8gd29ybGQh"])("estimates megabytes of unbroken %j", (unit) => {
    expect(errorOf(unit.repeat(2_048_000), exactly(unit.repeat(2048)) * 1000)).toBeLessThan(0.02);
  });
});
