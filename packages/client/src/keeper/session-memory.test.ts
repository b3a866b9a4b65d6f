import { expect, it } from "vitest";
import { type LastSync, SessionMemory } from "./session-memory.ts";

const ofSize = (bytes: number) => ({ bytes }) as LastSync;

it("forgets the least recently synced sessions, but never the newest", () => {
  const memory = new SessionMemory(100);
  const known = () => ["a", "b", "c", "d"].filter((key) => memory.get(key).length > 0);
  for (const key of ["a", "b", "a", "c"]) memory.put(key, ofSize(40), memory.get(key)[0]);
  expect(known()).toEqual(["a", "c"]);

  memory.put("d", ofSize(500));
  expect(known()).toEqual(["d"]);
});
