import type { SessionKey, SessionLog, SessionRef } from "../ports/session-log.ts";

const PAGE = 500;

export interface ListedKey extends SessionKey {
  row: string;
}

export interface Head extends SessionRef {
  version: number;
}

export async function* newestFirst(log: SessionLog): AsyncGenerator<ListedKey> {
  for (const tenant of await log.tenants())
    for await (const { page } of pagesOf(log, tenant))
      for (const { id, row } of page) yield { tenant, id, row };
}

/** A listing runs from the newest, so its pages are found first, and then read again from the last. */
export async function* oldestFirst(log: SessionLog): AsyncGenerator<ListedKey> {
  for (const tenant of await log.tenants()) {
    const cursors = await Array.fromAsync(pagesOf(log, tenant), ({ cursor }) => cursor);
    for (const cursor of cursors.reverse())
      for (const { id, row } of (await log.list(tenant, PAGE, cursor)).reverse()) yield { tenant, id, row };
  }
}

async function* pagesOf(
  log: SessionLog,
  tenant: string,
): AsyncGenerator<{ cursor?: string; page: Awaited<ReturnType<SessionLog["list"]>> }> {
  for (let cursor: string | undefined; ;) {
    const page = await log.list(tenant, PAGE, cursor);
    yield { cursor, page };
    if (page.length < PAGE) return;
    cursor = page.at(-1)!.cursor;
  }
}

export async function headOf(log: SessionLog, { tenant, id }: SessionKey): Promise<Head | undefined> {
  const slice = await log.read({ tenant, id }, 0, 0);
  return slice && { tenant, id, incarnation: slice.incarnation, version: slice.version };
}

export async function storedAt(
  log: SessionLog,
  key: SessionKey,
  position: number,
): Promise<string | undefined> {
  return (await log.read(key, position - 1, 1))?.events[0];
}
