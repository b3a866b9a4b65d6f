import { describe, expect, it } from "vitest";
import { finish } from "../testing/given.ts";
import { align, type Alignment } from "./align.ts";

/** One letter a message. Capitals are the user's, and a star marks one that outlives a trim. */
const history = (letters: string) =>
  [...letters.matchAll(/(\w)(\*?)/g)].map(([, fingerprint, star]) => ({
    fingerprint: fingerprint!,
    role: /[A-Z]/.test(fingerprint!) ? ("user" as const) : ("assistant" as const),
    outlivesTrim: star === "*",
  }));

describe("align", () => {
  it.each<[string, string, string, Partial<Alignment>]>([
    ["an extension", "AbC", "AbCdE", { pairs: [0, 1, 2] }],
    ["a dropped reminder", "AbCR", "AbCdER", { pairs: [0, 1, 2] }],
    ["a regenerated reply", "AbCd", "AbCx", { pairs: [0, 1, 2] }],
    ["an unrelated history", "AbC", "XyZ", { pairs: [] }],
    ["a revised first message", "AbC", "XbCdE", { pairs: [0, 1, 2], revised: [0] }],
    [
      "every other message revised",
      "AbCdEfG",
      "AxCyEzG",
      { pairs: [0, 1, 2, 3, 4, 5, 6], revised: [1, 3, 5] },
    ],
    ["a removal", "AbCdEf", "AbdEfG", { pairs: [0, 1, 3, 4, 5], removed: [2] }],
    ["a removal that costs more than a new branch", "AbCdEfGR", "AbR", { pairs: [0, 1] }],
    ["an insertion", "AbCd", "AbXCd", { pairs: [0, 1] }],
    ["a revision to another role", "AbCdE", "AbxdE", { pairs: [0, 1] }],
    ["a trim", "AbCdEf", "CdEfGh", { pairs: [2, 3, 4, 5], trimmed: { head: 0 } }],
    [
      "a trim and a revision",
      "AbCdEfGh",
      "CdXfGh",
      { pairs: [2, 3, 4, 5, 6, 7], revised: [2], trimmed: { head: 0 } },
    ],
    [
      "a trim that opens with a repeated message",
      "KaKbKcKd",
      "KcKdKe",
      { pairs: [4, 5, 6, 7], trimmed: { head: 0 } },
    ],
    [
      "a trim after a volatile message",
      "V*AbCdEf",
      "WCdEfG",
      { pairs: [0, 3, 4, 5, 6], revised: [0], trimmed: { head: 1 } },
    ],
  ])("finds %s", (_, stored, sent, expected) => {
    const { score: _score, ...found } = finish(align(history(stored), history(sent)));
    expect(found).toEqual({ revised: [], removed: [], ...expected });
  });

  it("takes a gap that keeps growing after the first message for a trim", () => {
    const stored = history("AJkLmNo").map((message, index) => ({
      ...message,
      removedBefore: index === 1 ? 8 : 0,
    }));
    expect(finish(align(stored, history("ALmNoP")))).toMatchObject({ removed: [], trimmed: { head: 1 } });
  });
});
