import { abortWork, configure, Decision, statusOf } from "@turnfold/core";
import type { SessionService } from "@turnfold/protocol";
import { append } from "./commands/append.ts";
import { assertNesting } from "./commands/check-input.ts";
import { compact } from "./commands/compact.ts";
import { importSession } from "./commands/import-session.ts";
import { navigate, setLabel } from "./commands/navigate.ts";
import { overflow } from "./commands/overflow.ts";
import { readContext } from "./commands/read-context.ts";
import { syncHistory } from "./commands/sync-history.ts";
import { sessionNotFound } from "./log/load-session.ts";
import { eraseSession, loadLiveSession, openSession } from "./log/open-session.ts";
import { transact } from "./log/transact.ts";
import { exportSession } from "./reads/export-session.ts";
import { listSessions } from "./reads/list-sessions.ts";
import { readEntries, readEntryText, recall } from "./reads/read-entries.ts";
import { sessionEvents } from "./reads/session-events.ts";
import type { Runtime } from "./runtime.ts";
import { readTenantUsage } from "./usage.ts";

export function createSessionService(runtime: Runtime): SessionService {
  return {
    list: (query = {}) => listSessions(runtime, query),
    async configure(id, request) {
      assertNesting(runtime, request, "The request");
      return transact(runtime, { id, create: true }, async (transaction) => {
        configure(transaction.decision, request);
        await transaction.settle();
        return statusOf(transaction.decision, id);
      });
    },
    status: async (id) => statusOf(new Decision((await openSession(runtime, id)).state, runtime.world), id),
    async delete(id) {
      const session = await loadLiveSession(runtime, id);
      if (!session) throw sessionNotFound();
      await eraseSession(runtime, session);
    },
    append: (id, request, options) => append(runtime, id, request, options?.idempotencyKey),
    context: (id, query, options) => readContext(runtime, id, { ...query, ...options }),
    sync: (id, request, options = {}) => syncHistory(runtime, id, request, options),
    compact: (id, request = {}, options = {}) => compact(runtime, id, request, options),
    abort: (id) => transact(runtime, { id }, ({ decision }) => ({ aborted: abortWork(decision) })),
    overflow: (id, request, options = {}) => overflow(runtime, id, request, options),
    navigate: (id, request, options = {}) => navigate(runtime, id, request, options),
    label: (id, request) => setLabel(runtime, id, request),
    entries: async (id, query = {}) => readEntries(await openSession(runtime, id), query),
    entry: async (id, entryId) => (await (await openSession(runtime, id)).entryWithId(entryId)).entry,
    entryText: async (id, entryId, query = {}) =>
      readEntryText(await openSession(runtime, id), entryId, query),
    recall: async (id, query) => recall(await openSession(runtime, id), query),
    events: async (id, options) =>
      sessionEvents(await openSession(runtime, id), options?.after, options?.signal),
    export: async (id) => exportSession(await openSession(runtime, id)),
    import: (id, jsonl) => importSession(runtime, id, jsonl),
    usage: () => readTenantUsage(runtime),
  };
}
