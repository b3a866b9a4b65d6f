import * as fc from "fast-check";
import { expect, it } from "vitest";
import type { TestStores } from "../support/stores.ts";
import { eventually, session, times, write } from "./samples.ts";

export function logContract(stores: TestStores) {
  const chat = session();

  it("reads back any range of what was appended, with the head", async () => {
    const { log } = await stores.open();
    expect(await log.read(chat, 0, 10)).toBeUndefined();
    expect(await log.append(chat, write(0, ["a", "b"]))).toBe(true);
    expect(await log.append(chat, write(2, ["c"]))).toBe(true);
    const head = { incarnation: "first", version: 3 };
    expect(await log.read(chat, 0, Infinity)).toEqual({ ...head, events: ["a", "b", "c"] });
    expect(await log.read(chat, 1, 1)).toEqual({ ...head, events: ["b"] });
    expect(await log.read(chat, 0, 0)).toEqual({ ...head, events: [] });
    expect(await log.read(chat, 7, 10)).toEqual({ ...head, events: [] });
  });

  it("keeps events exactly, across a reopening", async () => {
    const store = await stores.open();
    const events = ["", "\0\r\n", "\uFEFF压缩 🧵".repeat(50), "long ".repeat(1_000_000)];
    await store.log.append(chat, write(0, events));
    await store.close();
    expect((await (await stores.reopen(store)).log.read(chat, 0, 10))?.events).toEqual(events);
  });

  it("ends a page with the event that fills it, in bytes, from either end", async () => {
    const { log } = await stores.open();
    const events = times(6, (i) => `${i}${"压".repeat(40_000)}`);
    await log.append(chat, write(0, events));
    const page = async (bytes: number, fromEnd: boolean) =>
      (await log.read(chat, 1, 4, { bytes, fromEnd }))?.events.map((event) => events.indexOf(event));
    expect(await page(200_000, false)).toEqual([1, 2]);
    expect(await page(200_000, true)).toEqual([3, 4]);
    expect(await page(1, false)).toEqual([1]);
    expect(await page(1, true)).toEqual([4]);
  });

  it("lists sessions by their last activity, in pages, also when it is the same", async () => {
    const { log } = await stores.open();
    const start = 1_800_000_000_000;
    for (let i = 0; i < 80; i++)
      await log.append(session(`s${i}`), write(0, ["a"], { activeAt: start + Math.floor(i / 40) }));
    await log.append(session("s3"), write(1, ["b"], { activeAt: start + 5 }));
    const ids: string[] = [];
    for (let page = await log.list("acme", 7, undefined, "active"); page.length > 0;) {
      ids.push(...page.map(({ id }) => id));
      page = await log.list("acme", 7, page.at(-1)!.cursor, "active");
    }
    expect(ids[0]).toBe("s3");
    expect(new Set(ids.slice(1, 41))).toEqual(new Set(times(40, (i) => `s${i + 40}`)));
    expect(new Set(ids).size).toBe(80);
    expect(ids).toHaveLength(80);
    await expect(log.list("acme", 7, "nonsense", "active")).rejects.toMatchObject({
      code: "invalid_request",
    });
  });

  it("forgets a tenant only when it has no session", async () => {
    const { log } = await stores.open();
    await log.append(chat, write(0, ["a"]));
    await log.forgetTenant("acme");
    expect(await log.tenants()).toEqual(["acme"]);
    await log.delete(chat);
    await log.forgetTenant("acme");
    expect(await log.tenants()).toEqual([]);
  });

  it("takes tens of thousands of events and index keys in one write", async () => {
    const { log } = await stores.open();
    const events = times(20_000, String);
    await log.append(chat, write(0, events, { index: events.map((event, i) => [`k${event}`, i + 1]) }));
    expect((await log.read(chat, 0, 20_000))?.events).toEqual(events);
    expect(
      await log.lookup(
        chat,
        times(20_000, (i) => `k${i}`),
      ),
    ).toEqual(times(20_000, (i) => i + 1));
  });

  it("reads every range alike, whatever the sizes of the writes and whoever made them", async () => {
    const store = await stores.open();
    const logs = [store.log, (await stores.reopen(store)).log];
    const size = fc.oneof({ arbitrary: fc.nat(300), weight: 12 }, fc.nat(40_000));
    const step = fc.record({
      sizes: fc.array(size, { minLength: 1, maxLength: 6 }),
      after: fc.nat(),
      limit: fc.nat(80),
    });
    let run = 0;
    const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 120 }), async (steps) => {
      const own = session(String(run++));
      const expected: string[] = [];
      for (const [i, { sizes, after, limit }] of steps.entries()) {
        const events = sizes.map((length, n) => `${i},${n}\n🧵${"é".repeat(length)}`);
        expect(await logs[i % 2]!.append(own, write(expected.length, events))).toBe(true);
        const from = after % (expected.push(...events) + 1);
        for (const fromEnd of [false, true]) {
          const slice = await store.log.read(own, from, limit, { bytes: Infinity, fromEnd });
          expect(slice?.events).toEqual(expected.slice(from, from + limit));
        }
      }
      expect(await store.log.read(own, 0, Infinity)).toMatchObject({
        version: expected.length,
        events: expected,
      });
    });
    // Side by side, since a store may encode differently under load.
    await Promise.all([1, 2, 3].map((seed) => fc.assert(property, { seed, numRuns: 2, endOnFailure: true })));
  });

  it("stores nothing of a write with the wrong version or incarnation", async () => {
    const { log } = await stores.open();
    const refused = { index: [["key", 1]] as const, row: "refused", dueAt: 1, snapshot: "refused" };
    expect(await log.append(chat, write(1, ["x"], refused))).toBe(false);
    expect(await log.tenants()).toEqual([]);
    await log.append(chat, write(0, ["a"]));
    const other = { ...chat, incarnation: "second" };
    for (const [ref, version] of [
      [chat, 0],
      [chat, 2],
      [other, 0],
      [other, 1],
    ] as const) {
      expect(await log.append(ref, write(version, ["x"], refused))).toBe(false);
    }
    expect(await log.read(chat, 0, 10)).toEqual({ incarnation: "first", version: 1, events: ["a"] });
    expect(await log.lookup(chat, ["key"])).toEqual([undefined]);
    expect(await log.readSnapshot(chat)).toBeUndefined();
    expect(await log.list("acme", 10)).toMatchObject([{ row: "row" }]);
    expect(await log.claimDue(10, 20, 10)).toEqual([]);
  });

  it("lets exactly one of racing writers win", async () => {
    const store = await stores.open();
    const logs = [store.log, (await stores.reopen(store)).log];
    for (const version of [0, 1]) {
      const won = await Promise.all(
        times(20, (i) => logs[i % 2]!.append(chat, write(version, [`writer ${i}`]))),
      );
      expect(won.filter(Boolean)).toHaveLength(1);
      expect((await store.log.read(chat, version, 10))?.events).toEqual([`writer ${won.indexOf(true)}`]);
    }
  });

  it("keeps apart ids that look alike or like syntax", async () => {
    const { log } = await stores.open();
    const names = [
      "a",
      "A",
      "a:b",
      "b:a",
      "a:",
      ":a",
      "{a}",
      "{}",
      "}",
      'a","b',
      "a\\",
      "*",
      "%",
      "'; --",
      "é",
      "e\u0301",
      "1",
      "01",
    ];
    const sessions = names.flatMap((tenant) => names.map((id) => session(id, tenant)));
    const created = await Promise.all(
      sessions.map((ref, i) => log.append(ref, write(0, [String(i)], { dueAt: 1 }))),
    );
    expect(created).not.toContain(false);
    const slices = await Promise.all(sessions.map((ref) => log.read(ref, 0, 10)));
    expect(slices.map((slice) => slice?.events)).toEqual(sessions.map((_, i) => [String(i)]));
    expect((await log.tenants()).sort()).toEqual(names.toSorted());
    expect(await log.list("*", 1000)).toHaveLength(names.length);
    expect(new Set(await log.claimDue(1, 2, 1000))).toEqual(
      new Set(sessions.map(({ tenant, id }) => ({ tenant, id }))),
    );
  });

  it("keeps the newest snapshot", async () => {
    const { log } = await stores.open();
    await log.append(chat, write(0, ["a"], { snapshot: "old" }));
    await log.append(chat, write(1, ["b"], { snapshot: "new ".repeat(100) }));
    await log.append(chat, write(2, ["c"]));
    expect(await log.readSnapshot(chat)).toBe("new ".repeat(100));
  });

  it("replaces index positions on a write, and only raises them on a restore", async () => {
    const { log } = await stores.open();
    await log.append(
      chat,
      write(0, ["a", "b"], {
        index: [
          ["x", 2],
          ["y", 2],
          ["z", 9],
        ],
      }),
    );
    await log.append(chat, write(2, ["c"], { index: [["x", 1]] }));
    expect(await log.lookup(chat, ["x", "missing", "y"])).toEqual([1, undefined, 2]);
    await log.restoreIndex(chat, [
      ["y", 1],
      ["z", 10],
      ["new", 3],
    ]);
    await log.restoreIndex({ ...chat, incarnation: "second" }, [["x", 3]]);
    expect(await log.lookup(chat, ["x", "y", "z", "new"])).toEqual([1, 2, 10, 3]);
    expect(await log.lookup(chat, [])).toEqual([]);
    expect(await log.lookup(session("other"), ["x"])).toEqual([undefined]);
  });

  it("deletes only the expected incarnation and version, and then everything", async () => {
    const { log } = await stores.open();
    const second = { ...chat, incarnation: "second" };
    await log.append(chat, write(0, ["a"], { index: [["x", 1]], snapshot: "snapshot", dueAt: 1 }));
    expect(await log.delete(second)).toBe(false);
    expect(await log.delete(chat, 2)).toBe(false);
    expect(await log.delete(chat, 1)).toBe(true);
    expect(await log.delete(chat)).toBe(false);
    expect(await log.read(chat, 0, 10)).toBeUndefined();
    expect(await log.list("acme", 10)).toEqual([]);
    expect(await log.claimDue(10, 20, 10)).toEqual([]);
    expect(await log.append(chat, write(1, ["late"]))).toBe(false);
    await log.restoreIndex(chat, [["x", 1]]);

    await log.append(second, write(0, ["b"]));
    expect(await log.append(chat, write(1, ["late"]))).toBe(false);
    expect(await log.read(chat, 0, 10)).toEqual({ incarnation: "second", version: 1, events: ["b"] });
    expect(await log.lookup(chat, ["x"])).toEqual([undefined]);
    expect(await log.readSnapshot(chat)).toBeUndefined();
  });

  it("lists a tenant's sessions in pages, the last created first", async () => {
    const { log } = await stores.open();
    for (const id of times(50, String)) await log.append(session(id), write(0, ["a"], { row: id }));
    await log.append(session("0", "other"), write(0, ["a"]));
    await log.append(session("7"), write(1, ["b"], { row: "changed" }));
    const first = await log.list("acme", 20);
    await log.delete(session("30"));
    await log.append(session("newer"), write(0, ["a"]));
    const rest = await log.list("acme", 100, first.at(-1)?.cursor);
    expect([...first, ...rest].map(({ row }) => row)).toEqual(times(50, String).with(7, "changed").reverse());
    expect(first).toHaveLength(20);
    await expect(log.list("acme", 10, "nonsense")).rejects.toMatchObject({ code: "invalid_request" });
  });

  it("hands each due session to one sweeper, until its retry time", async () => {
    const { log } = await stores.open();
    await Promise.all(times(40, (i) => log.append(session(String(i)), write(0, ["a"], { dueAt: 100 + i }))));
    await log.append(session("0"), write(1, ["b"], { dueAt: null }));
    expect(await log.claimDue(100, 500, 100)).toEqual([]);
    const limited = await log.claimDue(130, 500, 10);
    expect(limited).toHaveLength(10);
    const racing = await Promise.all(times(3, () => log.claimDue(130, 500, 100)));
    const claimed = [limited, ...racing].flat().map(({ id }) => Number(id));
    expect(claimed.sort((a, b) => a - b)).toEqual(times(30, (i) => i + 1));
    expect(await log.claimDue(499, 900, 100)).toHaveLength(9);
    expect(await log.claimDue(500, 900, 100)).toHaveLength(30);
  });

  it.each(["the same", "another"])("wakes watchers for appends and deletes by %s store", async (writer) => {
    const store = await stores.open();
    const { log } = writer === "another" ? await stores.reopen(store) : store;
    const wakes = { kept: 0, stopped: 0, elsewhere: 0 };
    await store.log.watch(chat, () => wakes.kept++);
    await store.log.watch(session("other"), () => wakes.elsewhere++);
    (await store.log.watch(chat, () => wakes.stopped++))();
    await log.append(chat, write(0, ["a"]));
    await eventually(() => wakes.kept).toBe(1);
    await log.delete(chat);
    await eventually(() => wakes).toEqual({ kept: 2, stopped: 0, elsewhere: 0 });
  });

  it("wakes a watcher that starts just as the last one stops", async () => {
    const { log } = await stores.open();
    let isWoken = false;
    const stop = await log.watch(chat, () => {});
    const watching = log.watch(chat, () => (isWoken = true));
    stop();
    await watching;
    await log.append(chat, write(0, ["a"]));
    await eventually(() => isWoken).toBe(true);
  });
}
