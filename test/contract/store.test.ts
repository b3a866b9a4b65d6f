import { describe, expect, it } from "vitest";
import { isFullRun } from "../support/full-run.ts";
import { EVERY_STORE, type StoreKind, useStores } from "../support/stores.ts";
import { largeLogContract } from "./large-log-contract.ts";
import { logContract } from "./log-contract.ts";
import { queueContract } from "./queue-contract.ts";
import { eventually, session, times, UNAVAILABLE, write } from "./samples.ts";

const KINDS: StoreKind[] = [...EVERY_STORE, "redis-cluster"];

describe.each(isFullRun ? KINDS.concat("postgres-pooled") : KINDS)("the store contract on %s", (kind) => {
  const stores = useStores(kind);

  describe("log", () => logContract(stores));
  describe("log, at its largest and when replaced", () => largeLogContract(stores));
  // With PostgreSQL, the queue is the one on Redis.
  if (kind === "postgres" ? isFullRun : kind !== "postgres-pooled")
    describe("queue", () => queueContract(stores));

  describe("counters", () => {
    it("adds atomically across stores, and clears", async () => {
      const store = await stores.open();
      const both = [store.counters, (await stores.reopen(store)).counters];
      const totals = await Promise.all(times(50, (i) => both[i % 2]!.add("{usage}", { calls: 1 })));
      expect(new Set(totals.map(({ calls }) => calls))).toEqual(new Set(times(50, (i) => i + 1)));
      expect(await store.counters.add("{usage}", { tokens: 2 ** 40, calls: -1 })).toEqual({
        tokens: 2 ** 40,
        calls: 49,
      });
      expect(await store.counters.add("{usage}", {})).toEqual({});
      expect(await store.counters.read("{usage}")).toEqual({ tokens: 2 ** 40, calls: 49 });
      await store.counters.clear("{usage}");
      expect(await store.counters.read("{usage}")).toEqual({});
    });

    it("lists its groups, each with its expiry", async () => {
      const { counters, log } = await stores.open();
      await log.append(session('}:counters:"x"'), write(0, ["a"]));
      await counters.add("kept", { calls: 1, tokens: 2 });
      await counters.add("{brief}*", { calls: 1 }, 600_000);
      const groups = new Map(
        (await Array.fromAsync(counters.groups())).map(({ name, expiresAt }) => [name, expiresAt]),
      );
      expect(groups).toEqual(
        new Map([
          ["kept", undefined],
          ["{brief}*", expect.closeTo(Date.now() + 600_000, -5)],
        ]),
      );
    });

    it("expires a whole group, counting from the last time to live", async () => {
      const { counters } = await stores.open();
      await counters.add("kept", { calls: 1 });
      await counters.add("brief", { calls: 1 }, 600_000);
      await Promise.all([counters.add("brief", { tokens: 1 }, 500), counters.add("brief", { later: 1 })]);
      await eventually(() => counters.read("brief")).toEqual({});
      expect(await counters.add("brief", { calls: 1 })).toEqual({ calls: 1 });
      expect(await counters.read("kept")).toEqual({ calls: 1 });
    });
  });

  it("keeps keys where other processes see them", async () => {
    const store = await stores.open();
    const { keys } = await stores.reopen(store);
    const admin = { id: "one", hash: "hash-1", tenant: null, createdAt: 1 };
    const revoked = { id: "two", hash: "hash-2", tenant: "acme", createdAt: 2, revokedAt: 3 };
    expect(await keys.isEmpty()).toBe(true);
    for (const record of [admin, { ...revoked, revokedAt: undefined }, revoked]) await store.keys.put(record);
    expect(await keys.isEmpty()).toBe(false);
    expect(await keys.get("two")).toEqual(revoked);
    expect(await keys.get("three")).toBeUndefined();
    expect(new Set(await keys.list())).toEqual(new Set([admin, revoked]));
    await store.keys.delete("two");
    expect(await keys.list()).toEqual([admin]);
  });

  it("keeps tenants' records where other processes see them", async () => {
    const store = await stores.open();
    const { tenants } = await stores.reopen(store);
    for (const [name, record] of [
      ["acme", "old"],
      ["__proto__", "odd"],
      ["acme", "new"],
    ] as const)
      await store.tenants.put(name, record);
    expect(await tenants.get("acme")).toBe("new");
    await store.tenants.delete("acme");
    expect(await tenants.get("acme")).toBeUndefined();
    expect(await tenants.list()).toEqual([{ name: "__proto__", record: "odd" }]);
  });

  it("is unavailable once closed", async () => {
    const store = await stores.open();
    await store.check();
    await store.close();
    await expect(store.check()).rejects.toMatchObject(UNAVAILABLE);
    await expect(store.log.append(session(), write(0, ["a"]))).rejects.toMatchObject(UNAVAILABLE);
    await expect(store.log.watch(session(), () => {})).rejects.toMatchObject(UNAVAILABLE);
  });
});
