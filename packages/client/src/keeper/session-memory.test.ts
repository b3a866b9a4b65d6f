import { expect, it } from "vitest";
import { type LastSync, SessionMemory } from "./session-memory.ts";

const ofSize = (bytes: number) => ({ bytes, plan: {} }) as LastSync;

it("forgets the least recently synced sessions, but never the newest", () => {
  const memory = new SessionMemory(100);
  const known = () => ["a", "b", "c", "d"].filter((key) => memory.get(key).length > 0);
  for (const key of ["a", "b", "a", "c"]) memory.put(key, ofSize(40), memory.get(key)[0]);
  expect(known()).toEqual(["a", "c"]);

  memory.put("d", ofSize(500));
  expect(known()).toEqual(["d"]);
});

it("drops the plans of a session's other histories once it hears of an undo", () => {
  const memory = new SessionMemory(100);
  memory.put("a", ofSize(1));
  memory.put("a", ofSize(2));
  const afterUndo = { bytes: 3, plan: { undos: 1 } } as LastSync;
  memory.put("a", afterUndo);
  expect(memory.get("a")).toEqual([afterUndo]);
});
