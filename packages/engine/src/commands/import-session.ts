import { setImmediate } from "node:timers/promises";
import {
  claimFormat,
  Decision,
  describeEntry,
  finishImport,
  leafAt,
  LOG_FORMAT_VERSION,
  type LoggedEntry,
  statusOf,
} from "@turnfold/core";
import { readPiSession } from "@turnfold/formats";
import { type SessionStatus, TurnfoldError } from "@turnfold/protocol";
import { blankSession, eraseSession, loadLiveSession } from "../log/open-session.ts";
import { writeEvents } from "../log/write-events.ts";
import type { Runtime } from "../runtime.ts";
import { inBackground } from "../usage.ts";
import { assertNesting } from "./check-input.ts";

const BATCH_MS = 10;
const BATCH_EVENTS = 500;

const alreadyExists = (): TurnfoldError =>
  new TurnfoldError("already_exists", "A session with this id exists. Delete it, or import under another id");

/**
 * Creates a session from a Pi file. It is written in batches, so that other requests go on, and stays hidden
 * until the last one. If the process dies on the way, the sweeper erases what was written.
 */
export async function importSession(
  runtime: Runtime,
  id: string,
  jsonl: AsyncIterable<string> | Iterable<string>,
): Promise<SessionStatus> {
  const { world } = runtime;
  if (await loadLiveSession(runtime, id)) throw alreadyExists();
  const { header, entries } = await readPiSession(jsonl);
  assertNesting(runtime, header, "The header");

  let session = blankSession(runtime, id);
  let decision = new Decision(session.state, world);
  const flush = async (): Promise<void> => {
    const written = await writeEvents(runtime, session, decision);
    if (!written)
      throw session.state.version === 0
        ? alreadyExists()
        : new TurnfoldError("not_found", "The session was deleted during the import");
    session = written;
    decision = new Decision(session.state, world);
    await setImmediate();
  };

  try {
    decision.record({ type: "session_created", formatVersion: LOG_FORMAT_VERSION, importedHeader: header });
    claimFormat(decision, "pi");
    const byId = new Map<string, LoggedEntry>();
    const find = (entryId: string): LoggedEntry | undefined => byId.get(entryId);
    let batchEnd = performance.now() + BATCH_MS;
    for (const entry of entries) {
      assertNesting(runtime, entry, `Entry ${entry.id}`);
      const position = decision.state.version + 1;
      const parent = leafAt(entry.parentId === null ? undefined : find(entry.parentId));
      const event = describeEntry(entry, { parent, position, find }, decision.format, world);
      decision.record(event);
      byId.set(entry.id, { ...event, position, at: decision.now });
      if (decision.events.length < BATCH_EVENTS && performance.now() < batchEnd) continue;
      await flush();
      batchEnd = performance.now() + BATCH_MS;
    }

    const path: LoggedEntry[] = [];
    for (let logged = find(decision.state.leaf.id ?? ""); logged; logged = find(logged.entry.parentId ?? ""))
      path.push(logged);
    decision.usePath(path.reverse());
    finishImport(decision);
    await flush();
    return statusOf(decision, id);
  } catch (error) {
    await inBackground(runtime, "undoing an import", eraseSession(runtime, session));
    throw error;
  }
}
