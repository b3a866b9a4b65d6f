import {
  type CompactionEntry,
  isAhead,
  isLoggedCompaction,
  promptCheckpoint,
  textOf,
  type Thread,
} from "@turnfold/core";
import { toPiEntries } from "@turnfold/formats";
import { NO_SUMMARY } from "@turnfold/protocol";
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
  const restated = restatedView(await reader.loadThread());
  if (restated) {
    for (const entry of toPiEntries(restated, format)) yield line(entry);
    return;
  }
  // A Pi file's leaf is its last line, so a move that added no entry needs one that the model does not see.
  if (lastEntryId === reader.leaf.id) return;
  const id = runtime.deps.digest(`leaf ${ref.incarnation} ${state.version}`);
  yield line({
    type: "custom",
    customType: "turnfold.leaf",
    id,
    parentId: reader.leaf.id,
    timestamp: new Date(state.updatedAt).toISOString(),
  });
}

/**
 * Pi goes by a branch's last compaction, and keeps no message before its cut. If that is not our view, because
 * the summary was withdrawn or leaves messages out, one more compaction says what is.
 */
function restatedView(thread: Thread): CompactionEntry | undefined {
  const { branch, format, state, session, deps } = thread;
  const { compaction, path, messages } = branch;
  const ahead = messages.filter((stored) => isAhead(branch, stored));
  if (path.findLast(isLoggedCompaction) === compaction && ahead.length === 0) return undefined;
  const texts = ahead.map(({ message }) => textOf(format.view(message).parts));
  const id = deps.digest(`view ${session.createdAt} ${session.version}`);
  return {
    ...compaction?.entry,
    type: "compaction",
    id,
    parentId: state.leaf.id,
    timestamp: new Date(session.updatedAt).toISOString(),
    summary: [...texts, compaction?.entry.summary ?? NO_SUMMARY].join("\n\n"),
    firstKeptEntryId: messages[ahead.length]?.logged.entry.id ?? id,
    tokensBefore: thread.gauge.tokens,
    usage: undefined,
    ...promptCheckpoint(thread),
  };
}
