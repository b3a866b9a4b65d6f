import { describe, expect, it } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { ID, useEngines, user, words } from "./harness.ts";

const timestamp = "2026-01-01T00:00:00.000Z";
const line = (record: object) => `${JSON.stringify({ timestamp, ...record })}\n`;
const entry = (id: string, parentId: string | null, text: string) =>
  line({ type: "message", id, parentId, message: user(text) });

/** About 3 MB, which is several writes. */
const OPENING = [
  line({ type: "session", version: 3, id: "file" }),
  ...Array.from({ length: 600 }, (_, index) =>
    entry(`e${index}`, index ? `e${index - 1}` : null, index < 2 ? `Text ${index}` : words(1400)),
  ),
];

describe.each(BEHAVIOR_STORES)("a Pi file that is stored as it arrives, on %s", (kind) => {
  const start = useEngines(kind);

  it("may refer to entries of its earlier writes", async () => {
    const { sessions } = await start({ session: null });
    const edit = { type: "context_edit", id: "edit", parentId: "fork", targetId: "e0" };
    await sessions.import(ID, [
      ...OPENING,
      entry("fork", "e1", "Another way"),
      line({ ...edit, replacement: { content: "Edited" } }),
    ]);
    expect((await sessions.context(ID)).messages).toEqual(["Edited", "Text 1", "Another way"].map(user));
  });

  it("leaves nothing behind if its last line is bad", async () => {
    const { sessions, store } = await start({ session: null });
    await expect(sessions.import(ID, [...OPENING, entry("e3", "e1", "Again")])).rejects.toThrow(
      "line 602: id",
    );
    expect(await store.log.read({ tenant: "acme", id: ID }, 0, 1)).toBeUndefined();
  });

  it("is not swept away during a slow upload, and can be moved afterwards", async () => {
    let now = Date.now();
    const { sessions, engine } = await start({ session: null, runJobs: false, now: () => now });
    async function* slowly() {
      yield* OPENING;
      for (const character of entry("last", "e599", "The end")) {
        now += 15_000;
        await engine.sweep();
        yield character;
      }
    }
    await sessions.import(ID, slowly());
    const copy = await sessions.import("copy", await sessions.export(ID, { format: "log" }));
    expect(copy).toMatchObject({ leafId: "last", entryCount: 601 });
  });
});
