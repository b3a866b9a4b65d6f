import { type ImportedPage, readImport } from "@turnfold/formats";
import type { SessionStatus } from "@turnfold/protocol";
import { loadLiveSession } from "../log/open-session.ts";
import type { Runtime } from "../runtime.ts";
import { importLog } from "../transfer/import-log.ts";
import { openFile } from "../transfer/open-file.ts";
import { alreadyExists, HiddenSession } from "./hidden-session.ts";
import { importPage } from "./import-page.ts";
import { IMPORT_MEMORY, ImportWeight } from "./weigh-import.ts";

const LOG_HOLDER = { header: {}, format: "pi", config: {} } as const;

/** Creates a session from a saved conversation or an exported log. */
export async function importSession(
  runtime: Runtime,
  id: string,
  given: AsyncIterable<string> | Iterable<string>,
): Promise<SessionStatus> {
  if (await loadLiveSession(runtime, id)) throw alreadyExists();
  using memory = IMPORT_MEMORY.claim(runtime.tenant);
  await using file = await openFile(given);
  const hidden = new HiddenSession(runtime, id);

  /** Keeps the sweeper from taking a slow upload for an abandoned one. */
  async function* chunks(): AsyncGenerator<string> {
    for await (const chunk of file.chunks) {
      await hidden.showAlive();
      yield chunk;
    }
  }

  return await hidden.fill(async () => {
    if (file.isLog) return importLog(runtime, await hidden.open(LOG_HOLDER), chunks(), memory);
    const weight = new ImportWeight(memory);
    for await (const page of readImport(weight.weigh(chunks()), runtime.deps.now())) {
      await importPage(runtime, hidden, page);
      weight.release();
    }
    return hidden.finish();
  });
}

/** For a file that has been read already. */
export function importWhole(runtime: Runtime, id: string, file: ImportedPage): Promise<SessionStatus> {
  const hidden = new HiddenSession(runtime, id);
  return hidden.fill(async () => {
    await importPage(runtime, hidden, file);
    return hidden.finish();
  });
}
