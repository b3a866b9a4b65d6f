import { setImmediate } from "node:timers/promises";
import { asText } from "@turnfold/core";
import {
  conditionSchema,
  type ListQuery,
  type SessionCounts,
  type SessionPage,
  type SessionStatus,
} from "@turnfold/protocol";
import { parseJson } from "@turnfold/protocol/json";
import { mapInSlices } from "@turnfold/slices";
import type { SessionLog } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";

const DEFAULT_PAGE_SESSIONS = 50;
const ROWS_PER_FILTERED_READ = 500;
/** The most that a listing by condition or activity, or a count, looks at. Dashboards repeat these all day. */
const MOST_ROWS_POLLED = 2000;
/** Rows that log format 1 stored lack these. */
const FLAGS_OF_OLD_ROWS = { failing: false, paused: false };

interface Row {
  /** `null` while the session is being imported. */
  status: SessionStatus | null;
  cursor: string;
}

export async function listSessions({ store, tenant }: Runtime, query: ListQuery): Promise<SessionPage> {
  const { limit = DEFAULT_PAGE_SESSIONS, state, condition, q, metadata, order } = query;
  const rowsPerRead = state || condition || q || metadata ? ROWS_PER_FILTERED_READ : limit + 1;
  let rowsLeft = condition || order === "active" ? MOST_ROWS_POLLED : Infinity;
  const sessions: SessionStatus[] = [];
  let nextCursor: string | null = null;
  for await (const { status, cursor } of readRows(store.log, tenant, query, rowsPerRead)) {
    const isMatch = status !== null && matches(status, query);
    if (rowsLeft-- === 0 || (isMatch && sessions.length === limit)) return { sessions, nextCursor };
    if (isMatch) sessions.push(status);
    nextCursor = cursor;
  }
  return { sessions, nextCursor: null };
}

/** Counts the sessions that a listing by activity looks at for its first page. */
export async function countSessions(log: SessionLog, tenant: string): Promise<SessionCounts> {
  const counts: SessionCounts = { counted: 0, hasMore: false, failing: 0, degraded: 0, paused: 0 };
  let rowsLeft = MOST_ROWS_POLLED;
  for await (const { status } of readRows(log, tenant, { order: "active" }, ROWS_PER_FILTERED_READ)) {
    if (rowsLeft-- === 0) return { ...counts, hasMore: true };
    if (!status) continue;
    counts.counted++;
    counts.lastActiveAt ??= status.updatedAt;
    for (const condition of conditionSchema.options) if (status[condition]) counts[condition]++;
  }
  return counts;
}

async function* readRows(
  log: SessionLog,
  tenant: string,
  { cursor: after, order }: Pick<ListQuery, "cursor" | "order">,
  rowsPerRead: number,
): AsyncGenerator<Row> {
  for (;;) {
    const rows = await log.list(tenant, rowsPerRead, after, order);
    yield* await mapInSlices(rows, ({ row, cursor }) => {
      const stored = parseJson(row) as SessionStatus | null;
      return { status: stored && { ...FLAGS_OF_OLD_ROWS, ...stored }, cursor };
    });
    if (rows.length < rowsPerRead) return;
    after = rows.at(-1)!.cursor;
    await setImmediate();
  }
}

function matches(status: SessionStatus, { state, condition, q, metadata = {} }: ListQuery): boolean {
  const texts = [status.id, status.model ?? "", ...Object.values(status.metadata).map(asText)];
  return (
    (!state || status.state === state) &&
    (!condition || status[condition]) &&
    (!q || texts.some((text) => text.toLowerCase().includes(q.toLowerCase()))) &&
    Object.entries(metadata).every(
      ([key, value]) => Object.hasOwn(status.metadata, key) && asText(status.metadata[key]) === value,
    )
  );
}
