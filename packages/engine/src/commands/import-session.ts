import { EMPTY_STATE, type ImportInput } from "@turnfold/core";
import { readImport } from "@turnfold/formats";
import { type SessionStatus, TurnfoldError } from "@turnfold/protocol";
import { inBackground } from "../in-background.ts";
import { execute } from "../log/execute.ts";
import { eraseSession, loadLiveSession } from "../log/open-session.ts";
import type { SessionRef } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";
import { importLog } from "../transfer/import-log.ts";
import { openFile } from "../transfer/open-file.ts";
import { importPage, openingOf } from "./import-page.ts";
import { IMPORT_MEMORY, ImportWeight } from "./weigh-import.ts";

const HEARTBEAT_MS = 20_000;

/**
 * Creates a session from a saved conversation or an exported log. It is written in batches, so that other requests go
 * on, and stays hidden until the last one. If the process dies on the way, the sweeper erases what was written.
 */
export async function importSession(
  runtime: Runtime,
  id: string,
  given: AsyncIterable<string> | Iterable<string>,
): Promise<SessionStatus> {
  if (await loadLiveSession(runtime, id)) throw alreadyExists();
  using memory = IMPORT_MEMORY.claim(runtime.tenant);
  await using file = await openFile(given);
  let hidden: SessionRef | undefined;

  /** Keeps the sweeper from taking a slow upload for an abandoned one. */
  async function* chunks(): AsyncGenerator<string> {
    let shownAliveAt = runtime.deps.now();
    for await (const chunk of file.chunks) {
      if (hidden && runtime.deps.now() - shownAliveAt > HEARTBEAT_MS) {
        await execute(runtime, { ...hidden, importing: true }, { type: "receiveLog" });
        shownAliveAt = runtime.deps.now();
      }
      yield chunk;
    }
  }

  try {
    if (file.isLog) {
      hidden = await openHidden(runtime, id, { header: {}, format: "pi", config: {} });
      return await importLog(runtime, hidden, chunks(), memory);
    }
    const weight = new ImportWeight(memory);
    for await (const page of readImport(weight.weigh(chunks()), runtime.deps.now())) {
      hidden ??= await openHidden(runtime, id, openingOf(runtime, page));
      await importPage(runtime, { ...hidden, importing: true }, page);
      weight.release();
    }
    const target = { ...hidden!, importing: true };
    return (await execute<"finishImport">(runtime, target, { type: "finishImport", id })).answer;
  } catch (error) {
    if (!hidden) throw error;
    await inBackground(
      runtime,
      "undoing an import",
      eraseSession(runtime, { ref: hidden, state: EMPTY_STATE }),
    );
    const wasDeleted = error instanceof TurnfoldError && error.code === "not_found";
    throw wasDeleted ? new TurnfoldError("not_found", "The session was deleted during the import") : error;
  }
}

/** Takes the id with a session that only the import can see. */
async function openHidden(
  runtime: Runtime,
  id: string,
  opening: ImportInput["opening"],
): Promise<SessionRef> {
  const { before } = await execute<"importEntries">(
    runtime,
    { id, create: true, importing: true },
    async ({ state }) => {
      if (state.version > 0) throw alreadyExists();
      return { type: "importEntries", opening, entries: [], referred: new Map() };
    },
  );
  return before.ref;
}

function alreadyExists(): TurnfoldError {
  return new TurnfoldError(
    "already_exists",
    "A session with this id exists. Delete it, or import under another id",
  );
}
