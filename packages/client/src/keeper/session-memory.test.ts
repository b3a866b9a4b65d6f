import { expect, it } from "vitest";
import { type LastSync, SessionMemory } from "./session-memory.ts";

const ofSize = (bytes: number) => ({ bytes }) as LastSync;

it("forgets the least recently synced sessions, but never the newest", () => {
  const memory = new SessionMemory(100);
  const known = () => ["a", "b", "c", "d"].filter((key) => memory.get(key));
  for (const key of ["a", "b", "a", "c"]) memory.set(key, ofSize(40));
  expect(known()).toEqual(["a", "c"]);

  memory.set("d", ofSize(500));
  expect(known()).toEqual(["d"]);
});
