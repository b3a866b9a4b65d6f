import { toPiEntries } from "@turnfold/formats";
import type { SessionReader } from "../log/session-reader.ts";

const line = (record: object): string => `${JSON.stringify(record)}\n`;

/** The session as a Pi file of version 3. */
export async function* exportSession(reader: SessionReader): AsyncGenerator<string> {
  const { state, format, ref, runtime } = reader;
  let lastEntryId: string | null = null;
  for await (const page of reader.eventPages(0)) {
    let chunk = "";
    for (const event of page) {
      if (event.type === "session_created") {
        // Pi takes few characters in a session's id, so ours is given beside it.
        const timestamp = new Date(event.at).toISOString();
        chunk += line(
          event.importedHeader ?? {
            type: "session",
            version: 3,
            id: ref.incarnation,
            timestamp,
            cwd: "",
            turnfoldSessionId: ref.id,
          },
        );
      } else if (event.type === "entry_appended") {
        for (const entry of toPiEntries(event.entry, format)) chunk += line(entry);
        lastEntryId = event.entry.id;
      }
    }
    if (chunk) yield chunk;
  }
  // A Pi file's leaf is its last line, so a move that added no entry needs one that the model does not see.
  if (lastEntryId === state.leaf.id) return;
  const id = runtime.world.digest(`leaf ${ref.incarnation} ${state.version}`);
  yield line({
    type: "custom",
    customType: "turnfold.leaf",
    id,
    parentId: state.leaf.id,
    timestamp: new Date(state.updatedAt).toISOString(),
  });
}
