import { setImmediate } from "node:timers/promises";
import { type Format, type ImportInput, type LoggedEntry, measureView, messageOfEntry } from "@turnfold/core";
import { readImport } from "@turnfold/formats";
import { type Entry, type SessionStatus, TurnfoldError } from "@turnfold/protocol";
import { inBackground } from "../in-background.ts";
import { execute } from "../log/execute.ts";
import { eraseSession, loadLiveSession } from "../log/open-session.ts";
import type { LoadedSession } from "../log/session-cache.ts";
import type { Runtime } from "../runtime.ts";
import { importLog } from "../transfer/import-log.ts";
import { openFile } from "../transfer/open-file.ts";
import { assertMessageSize, assertNesting } from "./check-input.ts";
import { IMPORT_MEMORY, weighedChunks } from "./weigh-import.ts";

const BATCH_MS = 10;
const BATCH_ENTRIES = 500;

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
  if (file.isLog)
    return await whileHidden(runtime, id, { header: {}, format: "pi", config: {} }, (holder) =>
      importLog(runtime, holder, file.chunks, memory),
    );

  const { header, entries, format, system, tools, model } = await readImport(
    weighedChunks(file.chunks, memory),
    runtime.deps.now(),
  );
  assertNesting(runtime, header, "The header");
  assertNesting(runtime, [system, tools], "system or tools");
  const opening = { header, format, config: { system, tools, observedModel: model } };
  return await whileHidden(runtime, id, opening, async ({ ref }) => {
    const target = { ...ref, importing: true };
    const imported = new Map<string, LoggedEntry>();
    for (const batch of measuredBatches(runtime, entries, runtime.deps.formatNamed(format))) {
      const { answer } = await execute<"importEntries">(runtime, target, {
        type: "importEntries",
        entries: batch,
        imported,
      });
      for (const logged of answer) imported.set(logged.entry.id, logged);
      await setImmediate();
    }
    return (await execute<"finishImport">(runtime, target, { type: "finishImport", id })).answer;
  });
}

/** Takes the id with a hidden session, which is erased if `fill` fails. */
async function whileHidden(
  runtime: Runtime,
  id: string,
  opening: ImportInput["opening"],
  fill: (hidden: Pick<LoadedSession, "ref" | "state">) => Promise<SessionStatus>,
): Promise<SessionStatus> {
  const { before, after } = await execute<"importEntries">(
    runtime,
    { id, create: true, importing: true },
    async ({ state }) => {
      if (state.version > 0) throw alreadyExists();
      return { type: "importEntries", opening, entries: [], imported: new Map() };
    },
  );
  try {
    return await fill({ ref: before.ref, state: after });
  } catch (error) {
    await inBackground(runtime, "undoing an import", eraseSession(runtime, before));
    const wasDeleted = error instanceof TurnfoldError && error.code === "not_found";
    throw wasDeleted ? new TurnfoldError("not_found", "The session was deleted during the import") : error;
  }
}

function alreadyExists(): TurnfoldError {
  return new TurnfoldError(
    "already_exists",
    "A session with this id exists. Delete it, or import under another id",
  );
}

function* measuredBatches(
  runtime: Runtime,
  entries: readonly Entry[],
  format: Format,
): Generator<ImportInput["entries"]> {
  let batch: Array<ImportInput["entries"][number]> = [];
  let batchEnd = performance.now() + BATCH_MS;
  for (const entry of entries) {
    assertMessageSize(runtime, entry, `Entry ${entry.id}`);
    const message = messageOfEntry(entry, format);
    batch.push({ entry, measured: message && measureView(format.view(message), runtime.deps) });
    if (batch.length < BATCH_ENTRIES && performance.now() < batchEnd) continue;
    yield batch;
    batch = [];
    batchEnd = performance.now() + BATCH_MS;
  }
  yield batch;
}
