import { createEngine, type Storage, type Store } from "@turnfold/engine";
import { migrateStore } from "@turnfold/engine/migration";
import { describe, expect, it } from "vitest";
import { turns, user } from "../engine/harness.ts";
import { BEHAVIOR_STORES, useStores } from "../support/stores.ts";

const HOUR_MS = 3_600_000;
const RECORD = JSON.stringify({ state: "active", erasures: 0, section: {} });
const key = (id: string) => ({ tenant: "acme", id });
const sessionsOf = (store: Store) => createEngine({ store }).sessions("acme");
const say = (store: Store, id: string, text = id) =>
  sessionsOf(store).append(id, { format: "openai-chat", messages: [user(text)] });

async function run(
  source: Storage,
  target: Storage,
  duringCopy?: () => Promise<unknown>,
  sourceName = "source",
) {
  const problems: string[] = [];
  let written: Promise<unknown> | undefined;
  const read: Storage["counters"]["read"] = async (group) => {
    // The counters are copied after the sessions.
    if (hasBegun && group === "usage:acme") await (written ??= duringCopy?.());
    return source.counters.read(group);
  };
  let hasBegun = false;
  return migrateStore({
    source: { ...source, counters: { ...source.counters, read } },
    sourceName,
    target,
    onProgress: () => void (hasBegun = true),
    onProblem: (problem) => problems.push(problem),
  }).catch((error: Error) => [...problems, error.message].join("\n"));
}

async function contentsOf({ log, counters, keys, tenants }: Storage) {
  const groups = (await Array.fromAsync(counters.groups())).filter(
    ({ name }) => !/^(migration|lease):/.test(name),
  );
  const listed = await log.list("acme", 100);
  return {
    sessions: await Promise.all(
      listed.map(async ({ id, row }) => ({ id, row, ...(await log.read(key(id), 0, 10_000)) })),
    ),
    counters: Object.fromEntries(
      await Promise.all(groups.map(async ({ name }) => [name, await counters.read(name)])),
    ),
    keys: await keys.list(),
    tenants: await tenants.list(),
  };
}

describe.each(BEHAVIOR_STORES)("a move to %s", (kind) => {
  const [sources, targets] = [useStores("sqlite"), useStores(kind)];

  async function filledSource() {
    const source = await sources.open();
    await say(source, "first", "The secret is swordfish.");
    await sessionsOf(source).append("long", { format: "openai-chat", messages: turns(140) });
    await say(source, "last");
    await source.keys.put({ id: "k1", hash: "h", tenant: "acme", createdAt: 1 });
    await source.tenants.put("acme", RECORD);
    await source.counters.add("usage:acme", { compactions: 7, waits: 2 });
    await source.counters.add("note:acme", { old: 1 }, HOUR_MS);
    return source;
  }

  it("keeps times of activity, due times and expiry, and leaves leases behind", async () => {
    const [source, target] = [await filledSource(), await targets.open()];
    const { updatedAt } = await sessionsOf(source).configure("first", { ttlSeconds: 3600 });
    await source.counters.add("lease:x", { beats: 1 }, HOUR_MS);
    expect(await run(source, target)).toEqual({ sessions: 3, keys: 1, tenants: 1 });

    expect(await contentsOf(target)).toEqual(await contentsOf(source));
    expect((await target.log.list("acme", 9, undefined, "active")).map(({ id }) => id)).toEqual([
      "first",
      "last",
      "long",
    ]);
    expect(await target.log.claimDue(updatedAt + HOUR_MS - 1, 0, 9)).toEqual([]);
    expect(await target.log.claimDue(updatedAt + HOUR_MS, 0, 9)).toEqual([key("first")]);
    expect(await target.counters.read("lease:x")).toEqual({});
    const [was, is] = await Promise.all(
      [source, target].map(async ({ counters }) =>
        (await Array.fromAsync(counters.groups())).find(({ name }) => name === "note:acme")!,
      ),
    );
    expect(Math.abs(is!.expiresAt! - was!.expiresAt!)).toBeLessThan(2000);
  });

  it("ends the same wherever it was stopped, with the target's own counts added once", async () => {
    const source = await filledSource();
    const wanted = await contentsOf(source);
    wanted.counters["usage:acme"].compactions += 100;
    for (let allowed = 0; ; allowed++) {
      const target = await targets.open();
      await target.counters.add("usage:acme", { compactions: 100 });
      let left = allowed;
      const running: Array<Promise<unknown>> = [];
      const stopping = <Port extends object>(port: Port): Port =>
        new Proxy(port, {
          get: (real, name: string & keyof Port) => {
            const method = (real[name] as (...args: unknown[]) => Promise<unknown>).bind(real);
            if (!/^(add|append|put|clear|delete|replace)/.test(name)) return method;
            return (...args: unknown[]) => {
              if (left-- <= 0) return Promise.reject(new Error("stopped"));
              return running[running.push(method(...args)) - 1];
            };
          },
        });
      const { log, counters, keys, tenants } = target;
      const outcome = await run(source, {
        ...target,
        log: stopping(log),
        counters: stopping(counters),
        keys: stopping(keys),
        tenants: stopping(tenants),
      });
      await Promise.all(running);
      expect(await run(source, target)).toMatchObject({ sessions: 3 });
      expect(await contentsOf(target)).toEqual(wanted);
      if (typeof outcome !== "string") return expect(allowed).toBeGreaterThan(15);
    }
  });

  it.each<[string, (source: Store) => Promise<unknown>]>([
    ["a message", (source) => say(source, "first", "More.")],
    ["a new session", (source) => say(source, "new")],
    ["a deletion", (source) => sessionsOf(source).delete("long")],
    [
      "a session made again",
      (source) =>
        sessionsOf(source)
          .delete("first")
          .then(() => say(source, "first")),
    ],
    ["a redaction", (source) => sessionsOf(source).redact("first", { text: "swordfish" })],
    [
      "a revoked key",
      (source) => source.keys.put({ id: "k1", hash: "h", tenant: "acme", createdAt: 1, revokedAt: 2 }),
    ],
    ["usage", (source) => source.counters.add("usage:acme", { compactions: 1 })],
    [
      "an erased tenant",
      (source) =>
        Promise.all([
          source.keys.delete("k1"),
          source.tenants.delete("acme"),
          source.counters.clear("usage:acme"),
        ]),
    ],
  ])("fails after %s in the source, and catches up when it is run again", async (_name, write) => {
    const [source, target] = [await filledSource(), await targets.open()];
    expect(await run(source, target, () => write(source))).toMatch(/wrote to the source/);
    await source.counters.clear("note:acme");
    await source.counters.add("note:acme", { new: 1 }, HOUR_MS);
    expect(await run(source, target)).toHaveProperty("sessions");
    expect(await contentsOf(target)).toEqual(await contentsOf(source));
  });

  it("leaves the target's own data alone, and names what it could not copy", async () => {
    const [source, target] = [await filledSource(), await targets.open()];
    await Promise.all([
      say(target, "first", "Mine."),
      say(target, "other"),
      target.tenants.put("acme", RECORD.replace("0", "1")),
    ]);
    const own = await contentsOf(target);
    for (let runs = 0; runs < 2; runs++)
      expect(await run(source, target)).toMatch(
        /tenant acme: the target has another.*\n.*"first" of acme.*\n.*not complete/,
      );
    const after = await contentsOf(target);
    expect(after.sessions).toEqual([...(await contentsOf(source)).sessions.slice(0, 2), ...own.sessions]);
    expect(after.tenants).toEqual(own.tenants);
  });

  it("keeps a copy that was used in the target, though the source has deleted it", async () => {
    const [source, target] = [await filledSource(), await targets.open()];
    await run(source, target, () => sessionsOf(source).delete("last"));
    await say(target, "last", "Mine.");
    expect(await run(source, target)).toMatchObject({ sessions: 2 });
    expect(await sessionsOf(target).status("last")).toMatchObject({ messageCount: 2 });
  });

  it("changes nothing once the target is in use, or for a source that was emptied", async () => {
    const [source, target] = [await filledSource(), await targets.open()];
    await run(source, target);
    expect(await run(await sources.open(), target)).toMatch(/would erase their copies/);
    await sessionsOf(target).delete("first");
    const own = await contentsOf(target);
    expect(await run(source, target)).toBe("already");
    await sessionsOf(source).delete("last");
    expect(await run(source, target)).toMatch(/both stores have been written to/);
    expect(await contentsOf(target)).toEqual(own);
  });

  it("goes back to the old store without doubling its usage", async () => {
    const [source, target] = [await filledSource(), await targets.open()];
    await run(source, target);
    await Promise.all([say(target, "first", "More."), target.counters.add("usage:acme", { compactions: 1 })]);
    expect(await run(target, source, undefined, "target")).toMatchObject({ sessions: 3 });
    expect(await contentsOf(source)).toEqual(await contentsOf(target));
  });

  it("fails if a copy differs from its source", async () => {
    const [source, target] = [await filledSource(), await targets.open()];
    const append: Storage["log"]["append"] = (ref, write) =>
      target.log.append(ref, {
        ...write,
        events: write.events.map((event) => event.replace("Answer 70.", "Answer 07.")),
      });
    expect(await run(source, { ...target, log: { ...target.log, append } })).toMatch(
      /"long" of acme: its copy differs/,
    );
  });
});
