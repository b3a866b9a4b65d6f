import { randomBytes } from "node:crypto";
import { expect, it } from "vitest";
import type { TestStores } from "../support/stores.ts";
import { eventually, session, times, write } from "./samples.ts";

/** The emoji lies across every power of two, where a store may cut a text into pieces. */
const large = `x${"🧵".repeat(1_600_000)}${randomBytes(300_000).toString("base64")}`;

export function largeLogContract(stores: TestStores) {
  const chat = session();

  it("stores a large write whole, and shows none of it before its end", async () => {
    const store = await stores.open();
    const { log } = await stores.reopen(store);
    const events = ["a", large, ...times(3000, (i) => `${i}`.repeat(200))];
    for (const version of [0, events.length]) {
      const seen = new Set<number>();
      let isDone = false;
      const appending = store.log.append(chat, write(version, events)).finally(() => (isDone = true));
      while (!isDone) {
        const slice = await log.read(chat, version, 1);
        seen.add(slice?.version ?? 0);
        expect(slice?.events.length ?? 0).toBe((slice?.version ?? 0) > version ? 1 : 0);
        await new Promise(setImmediate);
      }
      expect(await appending).toBe(true);
      expect(seen.difference(new Set([version, version + events.length])).size).toBe(0);
      expect((await log.read(chat, version, Infinity))!.events.join("\n") === events.join("\n")).toBe(true);
    }
    expect((await log.read(chat, 0, 10, { bytes: 5_000_000 }))?.events).toHaveLength(2);
  });

  it("asks before each piece of a long event, and ends the read if it is refused", async () => {
    const { log } = await stores.open();
    await log.append(chat, write(0, [large]));
    const admit = async (characters: number) => {
      if (characters > 1_000_000) throw new Error("No room");
    };
    for (const fromEnd of [false, true])
      await expect(log.read(chat, 0, 1, { bytes: 1, fromEnd, admit })).rejects.toThrow("No room");
  });

  it("lets one of a large and a small write win, and keeps nothing of the other", async () => {
    const store = await stores.open();
    const other = await stores.reopen(store);
    for (const id of ["new", "old"]) {
      if (id === "old") await store.log.append(session(id), write(0, ["a"]));
      const version = id === "old" ? 1 : 0;
      const appending = store.log.append(session(id), write(version, [large, "b"]));
      await new Promise((resolve) => setTimeout(resolve, 5));
      const smallWon = await other.log.append(session(id), write(version, ["c"]));
      expect(await appending).toBe(!smallWon);
      const next = version + (smallWon ? 1 : 2);
      expect(await store.log.append(session(id), write(next, ["d"]))).toBe(true);
      const { events } = (await other.log.read(session(id), version, 10))!;
      expect(events.map((event) => event.length)).toEqual(smallWon ? [1, 1] : [large.length, 1, 1]);
    }
  });

  it("replaces a log in one step, and keeps the session's places", async () => {
    const store = await stores.open();
    const { log } = await stores.reopen(store);
    await log.append(chat, write(0, ["old", large], { index: [["old", 1]], snapshot: "old", dueAt: 5 }));
    await log.append(session("later"), write(0, ["a"], { activeAt: 9 }));
    let wakes = 0;
    const stop = await store.log.watch(chat, () => wakes++);

    await log.appendToReplacement(chat, "second", write(0, ["new"], { index: [["new", 1]] }));
    await log.appendToReplacement(chat, "second", write(1, [`${large}!`], { row: "new row", dueAt: 1 }));
    expect(await log.read(chat, 0, 1)).toEqual({ incarnation: "first", version: 2, events: ["old"] });
    expect(await log.claimDue(4, 4, 10)).toEqual([]);
    expect(await log.tenants()).toEqual(["acme"]);
    expect(await log.replace(chat, "second", 1)).toBe(false);
    expect(await log.replace(chat, "third", 2)).toBe(false);
    expect(await log.replace(chat, "second", 2)).toBe(true);

    await eventually(() => wakes).toBeGreaterThan(0);
    stop();
    expect(await log.read(chat, 0, 1)).toEqual({ incarnation: "second", version: 2, events: ["new"] });
    expect((await log.read(chat, 1, 1))!.events[0] === `${large}!`).toBe(true);
    expect(await log.lookup(chat, ["old", "new"])).toEqual([undefined, 1]);
    expect(await log.readSnapshot(chat)).toBeUndefined();
    for (const order of ["created", "active"] as const)
      expect(await log.list("acme", 10, undefined, order)).toMatchObject([
        { id: "later" },
        { id: "chat", row: "new row" },
      ]);
    expect(await log.claimDue(5, 6, 10)).toEqual([{ tenant: "acme", id: "chat" }]);
    expect(await log.append(chat, write(2, ["stale"]))).toBe(false);
    expect(await log.append({ ...chat, incarnation: "second" }, write(2, ["next"]))).toBe(true);
  });

  it("drops a replacement when another begins, and with its session", async () => {
    const { log } = await stores.open();
    expect(await log.appendToReplacement(chat, "second", write(0, ["b"]))).toBe(false);
    await log.append(chat, write(0, ["a"]));
    expect(await log.appendToReplacement(chat, "second", write(0, ["b"]))).toBe(true);
    expect(await log.appendToReplacement(chat, "third", write(0, ["c"]))).toBe(true);
    expect(await log.appendToReplacement(chat, "second", write(1, ["b"]))).toBe(false);
    expect(await log.replace(chat, "second", 1)).toBe(false);
    await log.delete(chat);
    await log.append(chat, write(0, ["a"]));
    expect(await log.appendToReplacement(chat, "third", write(1, ["c"]))).toBe(false);
    expect(await log.replace(chat, "third", 1)).toBe(false);
  });
}
