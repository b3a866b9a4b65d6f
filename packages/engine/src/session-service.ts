import { costOf, ESTIMATE_METHOD, statusOfState } from "@turnfold/core";
import type { SessionService } from "@turnfold/protocol";
import { appendToSession } from "./commands/append.ts";
import { assertNesting } from "./commands/check-input.ts";
import { compactSession } from "./commands/compact.ts";
import { getContext, syncHistory } from "./commands/contexts.ts";
import { importSession } from "./commands/import-session.ts";
import { navigateSession, setLabel } from "./commands/navigate.ts";
import { overflow } from "./commands/overflow.ts";
import { execute } from "./log/execute.ts";
import { eraseSession, loadLiveSession, openSession } from "./log/open-session.ts";
import { sessionNotFound } from "./log/read-events.ts";
import { readSession } from "./log/read-session.ts";
import { exportSession } from "./reads/export-session.ts";
import { listSessions } from "./reads/list-sessions.ts";
import { readEntries } from "./reads/read-entries.ts";
import { readEntryText, recall } from "./reads/recall.ts";
import { sessionEvents } from "./reads/session-events.ts";
import { redactSession } from "./redact/redact-session.ts";
import type { Runtime } from "./runtime.ts";
import { readUsageReport } from "./usage/read-usage-report.ts";
import { exportLog } from "./transfer/export-log.ts";

export function createSessionService(runtime: Runtime): SessionService {
  return {
    list: (query = {}) => listSessions(runtime, query),
    async configure(id, request) {
      assertNesting(runtime, request, "The request");
      return (await execute<"configure">(runtime, { id, create: true }, { type: "configure", id, request }))
        .answer;
    },
    status: async (id) => statusOfState((await openSession(runtime, id)).state, id, runtime.deps),
    async delete(id) {
      const session = await loadLiveSession(runtime, id);
      if (!session) throw sessionNotFound();
      await eraseSession(runtime, session);
    },
    append: (id, request, options) => appendToSession(runtime, id, request, options?.idempotencyKey),
    context: (id, query, options) => getContext(runtime, id, { ...query, ...options }),
    sync: (id, request, options) => syncHistory(runtime, id, request, { signal: options?.signal }),
    compact: (id, request = {}, options = {}) => compactSession(runtime, id, request, options),
    undo: async (id) => (await execute<"undo">(runtime, { id }, { type: "undo", id })).answer,
    redact: (id, request) => redactSession(runtime, id, request),
    abort: async (id) => (await execute<"abort">(runtime, { id }, { type: "abort" })).answer,
    resume: async (id) => (await execute<"resume">(runtime, { id }, { type: "resume", id })).answer,
    overflow: (id, request, options = {}) => overflow(runtime, id, request, options),
    navigate: (id, request, options = {}) => navigateSession(runtime, id, request, options),
    label: (id, request) => setLabel(runtime, id, request),
    entries: (id, query = {}) => readSession(runtime, id, (reader) => readEntries(reader, query)),
    entry: async (id, entryId) =>
      (await readSession(runtime, id, (reader) => reader.entryWithId(entryId))).entry,
    entryText: (id, entryId, query = {}) =>
      readSession(runtime, id, (reader) => readEntryText(reader, entryId, query)),
    recall: (id, query) => readSession(runtime, id, (reader) => recall(reader, query)),
    events: async (id, options) =>
      sessionEvents(await openSession(runtime, id), options?.after, options?.signal),
    export: async (id, query) =>
      (query?.format === "log" ? exportLog : exportSession)(await openSession(runtime, id)),
    import: (id, jsonl) => importSession(runtime, id, jsonl),
    usage: (query) => readUsageReport(runtime, query),
    cost: async (id) => ({
      ...costOf((await openSession(runtime, id)).state.spending.tally),
      method: ESTIMATE_METHOD,
    }),
  };
}
