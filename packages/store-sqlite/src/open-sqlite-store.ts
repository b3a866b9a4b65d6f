import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { statfs } from "node:fs/promises";
import { join } from "node:path";
import type { Store } from "@turnfold/engine";
import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { createCounters } from "./counters.ts";
import { Database, PROBE_BYTES } from "./database.ts";
import { resumeErasing } from "./erase-sessions.ts";
import { InProcessJobQueue } from "./job-queue.ts";
import { createKeyStore } from "./key-store.ts";
import { createSessionLog } from "./session-log.ts";
import { createTenantStore } from "./tenant-store.ts";
import { Watchers } from "./watchers.ts";

interface FileOptions {
  dataDir: string;
  /** The store must exist. Nothing in it is changed, not even an old schema. */
  readOnly?: boolean;
}

export type SqliteStoreOptions = FileOptions | { memory: true };

function openFile({ dataDir, readOnly }: FileOptions): Database {
  const path = join(dataDir, "turnfold.db");
  try {
    if (readOnly) return new Database(path, { readOnly });
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // SQLite gives its side files the mode of this one. An existing file is left alone: closing any
    // descriptor of it would drop the locks that this process holds through another store.
    if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
    return new Database(path);
  } catch (cause) {
    throw new TurnfoldError("store_unavailable", `Cannot open ${path}: ${messageOf(cause)}`, { cause });
  }
}

async function assertDiskHasRoom(dataDir: string): Promise<void> {
  // Some file systems give no figures. There, only a failed write tells.
  const disk = await statfs(dataDir).catch(() => undefined);
  if (disk?.blocks && disk.bavail * disk.bsize < PROBE_BYTES)
    throw new TurnfoldError("store_unavailable", "The SQLite store's disk is full");
}

export async function openSqliteStore(options: SqliteStoreOptions): Promise<Store> {
  const database = "dataDir" in options ? openFile(options) : new Database(":memory:");
  // If this fails, as on a full disk, the sessions stay out of sight and the next start tries again.
  if (!("readOnly" in options && options.readOnly)) resumeErasing(database).catch(() => {});
  const watchers = new Watchers(database);
  const queue = new InProcessJobQueue();
  return {
    kind: "sqlite",
    log: createSessionLog(database, watchers),
    queue,
    counters: createCounters(database),
    keys: createKeyStore(database),
    tenants: createTenantStore(database),
    async check() {
      await database.read(() => database.get("SELECT 1 FROM sessions LIMIT 1"));
      return { warnings: [] };
    },
    async assertWritable() {
      if ("dataDir" in options) await assertDiskHasRoom(options.dataDir);
      await database.assertWritable();
    },
    async close() {
      await queue.close();
      watchers.close();
      database.close();
    },
  };
}
