import { expect, test } from "vitest";
import { generateKey, hashKey, keyIdOf, matchesHash } from "./key-text.ts";

test("a key names its id and matches only its own hash", () => {
  const [first, second] = [generateKey(), generateKey()];
  expect(keyIdOf(first.key)).toBe(first.id);
  expect(matchesHash(first.key, hashKey(first.key))).toBe(true);
  expect(matchesHash(second.key, hashKey(first.key))).toBe(false);
});

test.each(["", "sk-provider", "tfk_", `${generateKey().key}\n`])("%j has no id", (text) => {
  expect(keyIdOf(text)).toBeUndefined();
});
