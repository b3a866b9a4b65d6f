import { expect, it } from "vitest";
import { perObject } from "./per-object.ts";

it("works a value out once for each object and each use, and leaves no trace on it", () => {
  const [one, other] = [perObject<object, number>(), perObject<object, number>()];
  let calls = 0;
  const count = () => ++calls;
  const key = { a: 1 };
  expect([one(key, count), one(key, count), other(key, count), one({ ...key }, count)]).toEqual([1, 1, 2, 3]);
  expect(Reflect.ownKeys(key)).toEqual(["a"]);
  expect(one(Object.freeze({}), count)).toBe(4);
});
