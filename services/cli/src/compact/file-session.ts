import type { ConversationFile } from "@turnfold/formats";
import type { ConfigureRequest, SessionService } from "@turnfold/protocol";

/** Stores a file's conversation as the session `id`. */
export async function storeFile(
  sessions: SessionService,
  id: string,
  file: ConversationFile,
  settings: ConfigureRequest,
): Promise<void> {
  if (file.kind === "pi-session") {
    const lines = [file.header, ...file.entries].values().map((record) => `${JSON.stringify(record)}\n`);
    await sessions.import(id, lines);
    await sessions.configure(id, settings);
  } else {
    const { format, messages, system, tools, model } = file;
    await sessions.configure(id, { ...settings, system, tools, model });
    // A summary cites entries by id, so the ids are made from each message's position in the file.
    const ids = messages.map((_, index) => `m${index}`);
    await sessions.append(id, { format, messages, ids });
  }
}

/** The session in the file's own form. A Pi file has room for every entry; an array holds the context alone. */
export async function printFile(
  sessions: SessionService,
  id: string,
  file: ConversationFile,
): Promise<string | AsyncIterable<string>> {
  return file.kind === "pi-session" ? sessions.export(id) : file.write((await sessions.context(id)).messages);
}
