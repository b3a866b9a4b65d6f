import { DEFAULT_TENANT, type Engine } from "@turnfold/engine";
import type { ConversationFile } from "@turnfold/formats";
import type { ConfigureRequest } from "@turnfold/protocol";

const LINES_PER_WRITE = 500;

/** Stores a file's conversation as the session `id`. Answers a function that prints it in the file's own form. */
export async function storeFile(
  engine: Engine,
  id: string,
  file: ConversationFile,
  settings: ConfigureRequest,
): Promise<() => Promise<string | Iterable<string>>> {
  const sessions = engine.sessions(DEFAULT_TENANT);
  if (file.kind === "pi-session") {
    const { version } = await engine.importWhole(DEFAULT_TENANT, id, file);
    await sessions.configure(id, settings);
    // A Pi file has room for every entry, so the new ones follow those that it had.
    return async () => {
      const events = await Array.fromAsync((await engine.open(DEFAULT_TENANT, id)).eventPages(version));
      const added = events.flat().flatMap((event) => (event.type === "entry_appended" ? [event.entry] : []));
      return linesOf([file.header, ...file.entries, ...added]);
    };
  }
  const { format, messages, system, tools, model } = file;
  await sessions.configure(id, { ...settings, system, tools, model });
  // A summary cites entries by id, so the ids are made from each message's position in the file.
  const ids = messages.map((_, index) => `m${index}`);
  await sessions.append(id, { format, messages, ids });
  return async () => file.write((await sessions.context(id)).messages);
}

function* linesOf(records: readonly object[]): Generator<string> {
  for (let start = 0; start < records.length; start += LINES_PER_WRITE) {
    const lines = records
      .slice(start, start + LINES_PER_WRITE)
      .map((record) => `${JSON.stringify(record)}\n`);
    yield lines.join("");
  }
}
