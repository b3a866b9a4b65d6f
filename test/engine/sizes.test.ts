import { describe, expect, it } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { ID, useEngines, user } from "./harness.ts";

describe.each(BEHAVIOR_STORES)("sizes on %s", (kind) => {
  const start = useEngines(kind);

  it("counts a session in bytes, not characters", async () => {
    const { add } = await start({ session: {}, config: { limits: { sessionBytes: 20_000 } } });
    await add([user("a b ".repeat(2000))]);
    await expect(add([user("压缩".repeat(4000))])).rejects.toThrow("limits.sessionBytes");
  });

  it("ends a page of large entries early, and goes on from there", async () => {
    const { sessions, add } = await start({ session: {} });
    const image = { type: "image_url", image_url: { url: `data:image/png;base64,${"A".repeat(2_500_000)}` } };
    const { entryIds } = await add(Array.from({ length: 3 }, () => ({ role: "user", content: [image] })));
    const first = await sessions.entries(ID);
    const second = await sessions.entries(ID, { cursor: first.nextCursor! });
    expect([first, second].map(({ entries }) => entries.map(({ id }) => id))).toEqual([
      entryIds.slice(0, 2),
      entryIds.slice(2),
    ]);
    expect(second.nextCursor).toBeNull();
  });

  it("refuses settings that grow past their limit one request at a time", async () => {
    const { sessions } = await start({ session: {} });
    const override = (model: string) =>
      sessions.configure(ID, {
        settings: { compaction: { modelOverrides: { [model.repeat(40_000)]: {} } } },
      });
    await override("a");
    await expect(override("b")).rejects.toThrow("settings: may hold at most 65536");
  });
});
