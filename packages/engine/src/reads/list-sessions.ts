import { setImmediate } from "node:timers/promises";
import { asText } from "@turnfold/core";
import type { ListQuery, SessionPage, SessionStatus } from "@turnfold/protocol";
import { parseJson } from "@turnfold/protocol/json";
import type { Runtime } from "../runtime.ts";

const DEFAULT_PAGE_SESSIONS = 50;
const ROWS_PER_FILTERED_READ = 500;

export async function listSessions({ store, tenant }: Runtime, query: ListQuery): Promise<SessionPage> {
  const { limit = DEFAULT_PAGE_SESSIONS } = query;
  const rowsPerRead = query.state || query.q || query.metadata ? ROWS_PER_FILTERED_READ : limit + 1;
  const sessions: SessionStatus[] = [];
  let { cursor } = query;
  for (;;) {
    const rows = await store.log.list(tenant, rowsPerRead, cursor);
    for (const row of rows) {
      const status = parseJson(row.row) as SessionStatus | null;
      if (status && matches(status, query)) {
        if (sessions.length === limit) return { sessions, nextCursor: cursor ?? null };
        sessions.push(status);
      }
      cursor = row.cursor;
    }
    if (rows.length < rowsPerRead) return { sessions, nextCursor: null };
    await setImmediate();
  }
}

function matches(status: SessionStatus, { state, q, metadata = {} }: ListQuery): boolean {
  const texts = [status.id, status.model ?? "", ...Object.values(status.metadata).map(asText)];
  return (
    (!state || status.state === state) &&
    (!q || texts.some((text) => text.toLowerCase().includes(q.toLowerCase()))) &&
    Object.entries(metadata).every(
      ([key, value]) => Object.hasOwn(status.metadata, key) && asText(status.metadata[key]) === value,
    )
  );
}
