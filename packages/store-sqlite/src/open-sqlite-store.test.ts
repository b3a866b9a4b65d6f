import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { afterEach, beforeEach, expect, it, onTestFinished } from "vitest";
import { openSqliteStore } from "./open-sqlite-store.ts";

const chat = { tenant: "acme", id: "chat", incarnation: "first" };
const write = (text: string) => ({
  expectedVersion: 0,
  events: [text],
  index: [],
  row: text,
  dueAt: null,
  activeAt: 0,
  snapshot: text,
});

let root: string;
beforeEach(() => void (root = mkdtempSync(join(tmpdir(), "turnfold-sqlite-"))));
afterEach(() => rmSync(root, { recursive: true, force: true }));

async function open(dataDir = root) {
  const store = await openSqliteStore({ dataDir });
  onTestFinished(() => store.close());
  return store;
}

/** Runs code in a process of its own, with `store` open on the same folder and never closed. */
function runElsewhere(code: string) {
  const opening = `const { openSqliteStore } = await import(${JSON.stringify(new URL("index.ts", import.meta.url))});
    const store = await openSqliteStore({ dataDir: ${JSON.stringify(root)} });`;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--input-type=module", "--eval", opening + code],
    {
      encoding: "utf8",
      timeout: 30_000,
    },
  );
  return { status, stdout, stderr };
}

const holdsSecret = (): boolean =>
  readdirSync(root).some((name) => readFileSync(join(root, name)).includes("a secret"));

it("keeps its files from other users", async () => {
  const dataDir = join(root, "data");
  await (await open(dataDir)).log.append(chat, write("text"));
  expect(statSync(dataDir).mode & 0o777).toBe(0o700);
  expect(readdirSync(dataDir).map((name) => statSync(join(dataDir, name)).mode & 0o777)).toEqual([
    0o600, 0o600, 0o600,
  ]);
});

it("leaves no deleted text in its files", async () => {
  const { log } = await open();
  await log.append({ ...chat, id: "kept" }, write("harmless"));
  await log.append(chat, write("a secret ".repeat(5000)));
  expect(holdsSecret()).toBe(true);
  await log.delete(chat);
  expect(holdsSecret()).toBe(false);
});

it("leaves none after a backup that was reading during the delete", async () => {
  const { log } = await open();
  await log.append(chat, write("a secret ".repeat(5000)));
  const backup = new DatabaseSync(join(root, "turnfold.db"));
  onTestFinished(() => backup.close());
  backup.exec("BEGIN; SELECT count(*) FROM events");
  await log.delete(chat);
  expect(holdsSecret()).toBe(true);
  backup.exec("COMMIT");
  await expect.poll(holdsSecret, { timeout: 5000 }).toBe(false);
});

it("takes writes while it erases a large session, and finishes erasing after a restart", async () => {
  const store = await open();
  const events = Array.from({ length: 8 }, () => "a secret ".repeat(120_000));
  await store.log.append(chat, { ...write("row"), events });
  const deleting = store.log.delete(chat);
  expect(await store.log.append({ ...chat, incarnation: "second" }, write("harmless"))).toBe(true);
  await store.close();
  await expect(deleting).rejects.toThrow("it is closed");
  expect(holdsSecret()).toBe(true);

  const { log } = await open();
  await expect.poll(holdsSecret, { timeout: 5000 }).toBe(false);
  expect((await log.read(chat, 0, 10))?.events).toEqual(["harmless"]);
});

it("refuses a schema from a later release, and a file that is no database", async () => {
  const path = join(root, "turnfold.db");
  const later = new DatabaseSync(path);
  later.exec("PRAGMA user_version = 3");
  later.close();
  await expect(open()).rejects.toThrow(/turnfold\.db: it has schema version 3.*Upgrade/);
  writeFileSync(path, "not a database ".repeat(100));
  await expect(open()).rejects.toThrow(/turnfold\.db: file is not a database/);
});

it("fails one write of a shared commit alone, and whole", async () => {
  const { log } = await open();
  const results = await Promise.allSettled([
    log.append({ ...chat, id: "before" }, write("before")),
    log.append(chat, { ...write("broken"), index: [["key", 0.5]] }),
    log.append({ ...chat, id: "after" }, write("after")),
  ]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect((await log.list("acme", 10)).map(({ row }) => row)).toEqual(["after", "before"]);
});

it("takes writes from another process, quietly, while it is open", async () => {
  const { keys } = await open();
  const result = runElsewhere(
    `await store.keys.put({ id: "one", hash: "hash", tenant: null, createdAt: 1 });`,
  );
  expect(result).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(await keys.isEmpty()).toBe(false);
});

it("keeps a process alive for an urgent job, and not for a draft", () => {
  const result = runElsewhere(`
    await store.queue.consume(async (job) => console.log(job.jobId), { concurrency: 1, tenantConcurrency: () => 1 });
    await store.queue.enqueue({ tenant: "acme", jobId: "urgent", urgent: true }, 50);
    await store.queue.enqueue({ tenant: "acme", jobId: "draft", urgent: false }, 600_000);`);
  expect(result).toEqual({ status: 0, stdout: "urgent\n", stderr: "" });
});
