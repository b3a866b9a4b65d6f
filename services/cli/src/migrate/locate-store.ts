import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { Storage } from "@turnfold/engine";

export interface StoreLocation {
  /** Without a user or a password, so that it may be shown. */
  name: string;
  open(): Promise<Storage>;
  openToRead(): Promise<Storage>;
}

/** A store by its folder or URL. */
export async function locateStore(text: string, option: string): Promise<StoreLocation> {
  const onError = ({ message }: Error): void => console.error(message);
  if (/^rediss?:/i.test(text)) {
    const { openRedisStore, openRedisToRead, parseRedisUrl } = await import("@turnfold/store-redis");
    const { host, port, db } = parseRedisUrl(text);
    return {
      name: `Redis at ${host}:${port}/${db}`,
      open: () => openRedisStore({ url: text, onError }),
      openToRead: () => openRedisToRead({ url: text }),
    };
  }
  if (/^postgres(?:ql)?:/i.test(text)) {
    const { addressOf, openPostgresStorage, openPostgresToRead } = await import("@turnfold/store-postgres");
    return {
      name: `PostgreSQL at ${addressOf(text)}${new URL(text).pathname}`,
      open: () => openPostgresStorage({ url: text, onError }),
      openToRead: () => openPostgresToRead({ url: text }),
    };
  }
  // A mistyped URL would become a folder, and its password part of the output.
  if (text === "" || /:\/|:.*@|password=/i.test(text))
    throw new Error(
      `${option} must be a folder, or a URL that starts with redis://, rediss:// or postgres://`,
    );
  const { openSqliteStore } = await import("@turnfold/store-sqlite");
  const dataDir = existsSync(text) ? realpathSync(text) : resolve(text);
  return {
    name: dataDir,
    open: () => openSqliteStore({ dataDir }),
    openToRead: () => openSqliteStore({ dataDir, readOnly: true }),
  };
}
