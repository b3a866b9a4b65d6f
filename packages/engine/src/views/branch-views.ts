import { isBranchSummary, isCompaction, isMessage, type LoggedEntry, Thread } from "@turnfold/core";
import type {
  BranchQuery,
  DisplayPart,
  TimelineEntry,
  TimelinePage,
  TranscriptPage,
} from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { compactionMarkOf } from "./compaction-mark.ts";
import { displayPartOf, displayPartsOf } from "./display-parts.ts";
import { displayPartsOfSummary } from "./display-summary.ts";
import { kindOf, ownFieldsText, placeOf } from "./entry-outline.ts";

export async function readTimeline(reader: SessionReader, query: BranchQuery): Promise<TimelinePage> {
  return { entries: await Array.fromAsync(walkBranch(reader, query), measurer(reader)) };
}

export async function readTranscript(reader: SessionReader, query: BranchQuery): Promise<TranscriptPage> {
  const measure = measurer(reader);
  const entries = await Array.fromAsync(walkBranch(reader, query), (logged) => ({
    ...measure(logged),
    position: logged.position,
    kind: kindOf(logged),
    blocks: displayPartsOfEntry(reader, logged),
  }));
  return { entries };
}

/** Newest first. It reads no further back than the page goes. */
async function* walkBranch(
  reader: SessionReader,
  { from, until, limit }: BranchQuery,
): AsyncGenerator<LoggedEntry> {
  let { position } = from === undefined ? reader.leaf : await reader.entryWithId(from);
  for (let left = limit; left > 0 && position > 0; left--) {
    const logged = await reader.ancestorAt(position);
    yield logged;
    if (logged.entry.parentId === until) return;
    position = logged.parent;
  }
}

/** Counts are scaled as the session's gauge is, so that the two can be compared. */
function measurer(reader: SessionReader): (logged: LoggedEntry) => TimelineEntry {
  const { ratio } = new Thread(reader, reader.runtime.deps).gauge;
  return (logged) => {
    const compaction = compactionMarkOf(reader, logged);
    return {
      ...placeOf(logged),
      tokens: logged.role || compaction ? Math.round(ratio * logged.tokens) : 0,
      contextTokens: logged.contextTokens ?? reportedSize(reader, logged),
      compaction,
    };
  };
}

/** An imported reply may carry the usage that its provider reported at the time. */
function reportedSize({ format }: SessionReader, { entry }: LoggedEntry): number | undefined {
  const usage = isMessage(entry) ? format.embeddedCall?.(entry.message)?.usage : undefined;
  return usage && usage.input + usage.output;
}

function displayPartsOfEntry(reader: SessionReader, { entry }: LoggedEntry): DisplayPart[] {
  if (isCompaction(entry)) return [];
  if (isBranchSummary(entry) && entry.summary) return displayPartsOfSummary(entry.summary);
  const view = reader.viewOf(entry);
  return view
    ? displayPartsOf(view.parts)
    : [displayPartOf({ kind: "other", title: entry.type, text: ownFieldsText(entry) })];
}
