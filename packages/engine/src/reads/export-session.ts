import { hash } from "node:crypto";
import {
  type CompactionEntry,
  isAhead,
  isCompaction,
  isLoggedCompaction,
  mainThreadOf,
  modelOf,
  promptCheckpoint,
  textOf,
  type Thread,
} from "@turnfold/core";
import { PiWriter } from "@turnfold/formats";
import { type Entry, NO_SUMMARY } from "@turnfold/protocol";
import { inSlices, type Steps, stringifyInSteps } from "@turnfold/slices";
import { lifeOf } from "../log/incarnations.ts";
import type { SessionReader } from "../log/session-reader.ts";

/** Pi Web shows errors unless `cwd` is an absolute path that exists and is not the root. */
const DEFAULT_CWD = "/tmp";

function* linesInSteps(records: readonly object[]): Steps<string> {
  let text = "";
  for (const record of records) text += `${yield* stringifyInSteps(record)}\n`;
  return text;
}

const lines = (records: readonly object[]): Promise<string> => inSlices(linesInSteps(records));

/** The session as a Pi file of version 3. */
export async function* exportSession(reader: SessionReader): AsyncGenerator<string> {
  const { state, format, ref, runtime } = reader;
  const { config } = mainThreadOf(state);
  const writer = new PiWriter({
    format,
    createdAt: state.createdAt,
    model: modelOf(config),
    system: config.system?.value,
    tools: config.tools?.value,
    leadingSystem: config.leadingSystem?.value,
    promptId: runtime.deps.digest(`prompt ${ref.incarnation}`),
    loadEntry: async (id) => (await reader.entryWithId(id)).entry,
  });
  let lastEntryId: string | null = null;
  let hasCompaction = false;
  for await (const page of reader.eventPages(0)) {
    let chunk = "";
    for (const event of page) {
      if (event.type === "session_created") {
        chunk += await lines([headerOf(reader, event.importedHeader), ...writer.start()]);
      } else if (event.type === "entry_appended") {
        chunk += await lines(await writer.add(event.entry));
        lastEntryId = event.entry.id;
        hasCompaction ||= isCompaction(event.entry);
      }
    }
    if (chunk) yield chunk;
  }
  const restated = hasCompaction ? restatedView(await reader.loadThread()) : undefined;
  const last = restated ?? leafMarker(reader, lastEntryId);
  const rest = await lines([...(last ? await writer.add(last) : []), ...writer.finish()]);
  if (rest) yield rest;
}

function headerOf({ state, ref }: SessionReader, imported: Record<string, unknown> = {}): object {
  const cwd =
    [state.config.metadata?.cwd, imported.cwd].find((path) => path && typeof path === "string") ??
    DEFAULT_CWD;
  if (imported.type === "session") return { ...imported, cwd };
  const timestamp = new Date(state.createdAt).toISOString();
  // The incarnation signs recall's handles, so it is not shown.
  const id = hash("sha256", lifeOf(ref)).slice(0, 24);
  // Pi takes few characters in a session's id, so ours is given beside it.
  return { type: "session", version: 3, id, timestamp, cwd, turnfoldSessionId: ref.id };
}

/** A Pi file's leaf is its last line, so a move that added no entry needs one that the model does not see. */
function leafMarker(
  { state, ref, runtime, leaf }: SessionReader,
  lastEntryId: string | null,
): Entry | undefined {
  if (lastEntryId === leaf.id) return undefined;
  return {
    type: "custom",
    customType: "turnfold.leaf",
    id: runtime.deps.digest(`leaf ${ref.incarnation} ${state.version}`),
    parentId: leaf.id,
    timestamp: new Date(state.updatedAt).toISOString(),
  };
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
