import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openPostgresToRead } from "@turnfold/store-postgres";
import * as fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { runSql, startPostgres } from "../support/postgres.ts";
import { openStorage, usePostgres } from "./postgres-setup.ts";
import { eventually, session, times, UNAVAILABLE, write } from "./samples.ts";

const postgres = usePostgres();
const chat = session();

async function databaseWith(setting: string) {
  const url = await postgres().createDatabase();
  await (await openStorage(url)).close();
  await runSql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET ${setting}`);
  return url;
}

describe("the schema", () => {
  it("is made once by processes that start together", async () => {
    const url = await postgres().createDatabase();
    const stores = await Promise.all(times(8, () => openStorage(url)));
    const stored = await Promise.all(stores.map(({ log }) => log.append(chat, write(0, ["a"]))));
    expect(stored.filter(Boolean)).toHaveLength(1);
  });

  it("needs no right but to a schema that was made for it", async () => {
    const url = new URL(await postgres().createDatabase());
    await runSql(
      url.href,
      "CREATE USER modest PASSWORD 'p@ss/word'; CREATE SCHEMA turnfold AUTHORIZATION modest",
    );
    Object.assign(url, { username: "modest", password: "p@ss/word" });
    const store = await openStorage(url.href);
    expect(await store.log.append(chat, write(0, ["a"]))).toBe(true);
    expect(await store.check()).toEqual({ warnings: [] });
  });

  it("is refused if a later release wrote it", async () => {
    const url = await postgres().createDatabase();
    await openStorage(url);
    await runSql(url, "UPDATE turnfold.schema_version SET version = 99");
    for (const open of [() => openStorage(url), () => openPostgresToRead({ url })])
      await expect(open()).rejects.toThrow(/schema version 99.*Upgrade Turnfold/);
  });

  it("is not made in a database that cannot hold all text", async () => {
    await runSql(postgres().url, "CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0");
    await expect(openStorage(new URL("/latin", postgres().url).href)).rejects.toThrow(/LATIN1.*UTF8/);
  });
});

it("opens a store to read, and writes nothing", async () => {
  const url = await postgres().createDatabase();
  await expect(openPostgresToRead({ url })).rejects.toThrow(/holds no Turnfold store/);
  expect(await runSql(url, "SELECT FROM pg_namespace WHERE nspname = 'turnfold'")).toEqual([]);

  await (await openStorage(url)).log.append(chat, write(0, ["a"]));
  const reader = await openPostgresToRead({ url });
  onTestFinished(() => reader.close());
  await expect(reader.log.append(chat, write(1, ["b"]))).rejects.toThrow(/only to read/);
  await expect(reader.log.delete(chat)).rejects.toThrow(/only to read/);
  expect(await reader.log.read(chat, 0, 10)).toMatchObject({ events: ["a"] });
});

it.each(["mysql://u:hunter2@127.0.0.1/db", "hunter2", "postgres://u:1/hunter2@127.0.0.1/db"])(
  "refuses the URL %s without quoting it",
  async (url) => {
    const error = await openStorage(url).catch((caught) => caught);
    expect(error).toMatchObject({ code: "invalid_request", message: expect.not.stringContaining("hunter2") });
  },
);

describe("settings", () => {
  it("warns of one under which a crash loses writes, with the address only for the operator", async () => {
    const store = await openStorage(await databaseWith("synchronous_commit = off"));
    expect((await store.check()).warnings).toEqual([
      expect.stringMatching(/^PostgreSQL has synchronous_commit off/),
    ]);
    expect((await store.check({ withAddresses: true })).warnings[0]).toContain(
      `127.0.0.1:${postgres().port}`,
    );
  });

  it("is not writable in a read-only database, which can still be read", async () => {
    const store = await openStorage(await databaseWith("default_transaction_read_only = on"));
    await expect(store.assertWritable()).rejects.toMatchObject(UNAVAILABLE);
    expect(await store.log.read(chat, 0, 1)).toBeUndefined();
  });

  it("is not writable after the server has reported a full disk", async () => {
    const url = await postgres().createDatabase();
    const store = await openStorage(url);
    await runSql(
      url,
      `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
       CREATE TRIGGER refuse BEFORE INSERT ON turnfold.events EXECUTE FUNCTION refuse()`,
    );
    await store.assertWritable();
    await expect(store.log.append(chat, write(0, ["a"]))).rejects.toThrow("(53100)");
    await expect(store.assertWritable()).rejects.toMatchObject(UNAVAILABLE);
    expect(await store.log.read(chat, 0, 1)).toBeUndefined();
  });
});

it("keeps texts that PostgreSQL's own types would refuse or change", async () => {
  const { log, counters, keys } = await openStorage(await postgres().createDatabase());
  const unit = fc.constantFrom("\0", "\u0001", "0", "1", "\\", '"', "{", ",", "NULL", " ");
  const events = await fc.sample(fc.string({ unit }), { seed: 1, numRuns: 500 });
  await log.append(chat, write(0, events, { snapshot: "\0", row: "\0" }));
  expect((await log.read(chat, 0, 500))?.events).toEqual(events);
  expect(await log.readSnapshot(chat)).toBe("\0");
  expect(await log.read(chat, 2 ** 53, 10)).toMatchObject({ events: [] });
  expect(await keys.get("\0")).toBeUndefined();

  const long = `\0${randomBytes(10_000).toString("hex")}`;
  expect(await counters.add(long, { [long]: 1 })).toEqual({ [long]: 1 });
  expect(await Array.fromAsync(counters.groups())).toEqual([{ name: long }]);
});

it("reads pages of long events alike from either end", async () => {
  const { log } = await openStorage(await postgres().createDatabase());
  const events = [0, 700_000, 5, 2_300_000, 262_144, 0, 1_048_576, 9].map((length) =>
    randomBytes(length).toString("hex").slice(length),
  );
  await log.append(chat, write(0, events));
  const bytes = fc.integer({ min: 1, max: 4_000_000 });
  const property = fc.asyncProperty(
    fc.nat(8),
    fc.nat(9),
    bytes,
    fc.boolean(),
    async (after, limit, bytes, fromEnd) => {
      const range = events.slice(after, after + limit);
      const expected: string[] = [];
      for (const event of fromEnd ? range.toReversed() : range)
        if (expected.join("").length < bytes) expected.push(event);
      const page = await log.read(chat, after, limit, { bytes, fromEnd });
      expect(page!.events.map((event) => events.indexOf(event))).toEqual(
        (fromEnd ? expected.reverse() : expected).map((event) => events.indexOf(event)),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

describe("erasing", () => {
  const TABLES = ["logs", "events", "positions", "snapshots", "counter_groups", "counters"];
  const rowsIn = (url: string) =>
    runSql(url, TABLES.map((name) => `SELECT FROM turnfold.${name}`).join(" UNION ALL "));
  const many = write(0, times(5000, String), { index: times(5000, (i) => [`k${i}`, i + 1]), snapshot: "s" });

  it("leaves no row of a deleted session or of its replacements", async () => {
    const url = await postgres().createDatabase();
    const { log } = await openStorage(url);
    await log.append(chat, many);
    for (const incarnation of ["second", "third"]) await log.appendToReplacement(chat, incarnation, many);
    await log.delete(chat);
    expect(await rowsIn(url)).toHaveLength(0);
  });

  it("leaves text in the server's files until the documented purge", async () => {
    const own = await startPostgres();
    onTestFinished(() => own.stop());
    await runSql(own.url, "ALTER SYSTEM SET wal_recycle = off");
    await runSql(own.url, "SELECT pg_reload_conf()");
    const { log } = await openStorage(own.url);
    const secret = randomBytes(16).toString("hex");
    const filesWithSecret = () =>
      readdirSync(own.dir, { recursive: true, withFileTypes: true }).filter(
        (file) => file.isFile() && readFileSync(join(file.parentPath, file.name)).includes(secret),
      );
    await log.append(chat, write(0, [secret, secret], { row: secret, snapshot: secret }));
    await log.append(session("kept"), write(0, ["a"], { snapshot: "a" }));
    await runSql(own.url, "ANALYZE");
    await log.delete(chat);
    expect(filesWithSecret()).not.toEqual([]);

    const manual = readFileSync(new URL("../../docs/erasing.md", import.meta.url), "utf8");
    for (const statement of /^VACUUM FULL [^`]+;/m.exec(manual)![0].split("\n"))
      await runSql(own.url, statement);
    expect(filesWithSecret()).toEqual([]);
  });

  it("is finished by a sweeper if its process stopped, and takes expired counters too", async () => {
    const url = await postgres().createDatabase();
    const { log, counters } = await openStorage(url);
    await counters.add("brief", { calls: 1 }, 1);
    await log.append(chat, many);
    await runSql(url, "SELECT turnfold.remove_log('acme', 'chat', 'first', NULL, NULL)");
    expect(await rowsIn(url)).not.toHaveLength(0);
    await log.claimDue(1, 2, 10);
    await eventually(() => rowsIn(url)).toHaveLength(0);
  });
});
