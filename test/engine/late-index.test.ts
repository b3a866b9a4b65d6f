import { describe, expect, it, vi } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { assistant, ID, useEngines, user } from "./harness.ts";

describe.each(BEHAVIOR_STORES)("a write of thousands of messages on %s", (kind) => {
  const start = useEngines(kind);
  const many = (label: string) => ({
    format: "openai-chat" as const,
    messages: Array.from({ length: 1500 }, (_, index) => (index % 2 ? assistant : user)(`${label}${index}`)),
  });

  it("has every entry found, also if its keys were never added and another such write followed", async () => {
    const { store, sessions } = await start({ session: {} });
    const restoreIndex = vi
      .spyOn(store.log, "restoreIndex")
      .mockRejectedValueOnce(new Error("The process died"));
    const first = await sessions.append(ID, many("a"));
    const second = await sessions.append(ID, many("b"));
    restoreIndex.mockRejectedValueOnce(new Error("The process died"));
    const third = await sessions.append(ID, many("c"));

    for (const { entryIds } of [first, second, third])
      expect(await sessions.entry(ID, entryIds.at(-1)!)).toMatchObject({ id: entryIds.at(-1) });
    restoreIndex.mockClear();
    await sessions.entry(ID, first.entryIds[0]!);
    expect(restoreIndex).not.toHaveBeenCalled();
  });
});
