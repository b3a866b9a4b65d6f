import { expect, it, onTestFinished, vi } from "vitest";
import { copyJson, LargeInteger, parseJson, stringifyJson } from "./json.ts";

it.each(["1790123456789012345", "-9007199254740993", `1${"0".repeat(21)}`, "7".repeat(400)])(
  "keeps the digits of %s at any place, and in a copy",
  (digits) => {
    expect(parseJson(digits)).toEqual(new LargeInteger(digits));
    const text = `{"a":[0.5,{"id":${digits},"__proto__":${digits}}],"b":"${digits}"}`;
    expect(JSON.stringify(copyJson(parseJson(text)))).toBe(text);
  },
);

it("knows a large integer from another bundle's copy of the class", async () => {
  const other = (await import(`${import.meta.dirname}/json.ts?copy`)) as {
    LargeInteger: typeof LargeInteger;
  };
  expect(other.LargeInteger).not.toBe(LargeInteger);
  expect(JSON.stringify(copyJson([new other.LargeInteger("9007199254740993")]))).toBe("[9007199254740993]");
});

it("gives a number back to a program that sent one", () => {
  const numbers = [2 ** 53, 2 ** 62, -1e20, 1e300];
  expect(parseJson(JSON.stringify(numbers))).toEqual(numbers);
});

it("parses only once unless a number is large", () => {
  using parse = vi.spyOn(JSON, "parse");
  parseJson(`{"text":"id: 1790123456789012345","id":${Number.MAX_SAFE_INTEGER}}`);
  expect(parse).toHaveBeenCalledOnce();
});

it("writes a bigint as a number, and still refuses a cycle", () => {
  expect(stringifyJson({ id: 1790123456789012345n })).toBe('{"id":1790123456789012345}');
  const cycle: unknown[] = [];
  cycle.push(cycle);
  expect(() => stringifyJson(cycle)).toThrow(/circular/);
});

it("refuses to round an integer where JSON cannot keep it, as on Node 20", () => {
  const rawJson = Object.getOwnPropertyDescriptor(JSON, "rawJSON")!;
  onTestFinished(() => void Object.defineProperty(JSON, "rawJSON", rawJson));
  Reflect.deleteProperty(JSON, "rawJSON");
  expect(() => parseJson('{"id": 1790123456789012345}')).toThrow("needs Node 22");
  expect(parseJson('[1e300, "1790123456789012345"]')).toEqual([1e300, "1790123456789012345"]);
});
