import {
  type BranchMessage,
  type Cut,
  cutOfCompaction,
  editedEntryIds,
  isStopgap,
  type LoggedCompaction,
  pastedSummary,
  type Path,
  type PathQuery,
  projectPath,
  splitAtCut,
  standingCompactions,
  type Thread,
} from "@turnfold/core";
import { inOneStep } from "@turnfold/slices";
import { letRequestsFinish } from "../let-requests-finish.ts";
import { addToLedger } from "../summary/add-span.ts";
import { readParts, storedParts, withoutEntries } from "../summary/read-parts.ts";
import { NO_PARTS, type SummaryParts } from "../summary/summary-parts.ts";
import { preparedMessagesOf, slicesOf } from "./summary-request.ts";

export interface BaseSources {
  thread: Thread;
  cut: Cut;
  loadPath(query: PathQuery): Promise<Path>;
}

/** What a summary builds on, and the messages from there to its cut. */
export interface Base {
  parts: SummaryParts;
  span: BranchMessage[];
}

/** For a summary without a model: the one in view. */
export async function loadBaseInView(sources: BaseSources): Promise<Base> {
  const { compaction, messages, path } = sources.thread.branch;
  if (!compaction || !storedParts(compaction.entry.details)) return loadForeignBase(sources, () => true);
  const parts = withoutEntries(readParts(compaction.entry, compaction.keptFrom), editedEntryIds(path));
  return { parts, span: splitAtCut(messages, sources.cut).span };
}

/** For a model: the newest sections and notes. It reads the originals of all that only a journal has covered. */
export async function loadBaseForModel(sources: BaseSources): Promise<Base> {
  const { thread, cut } = sources;
  for (const parts of newestParts(sources)) {
    const end = parts.notesEnd;
    if (!end) continue;
    const isLast = ({ entry }: Path[number]): boolean => entry.id === end.entryId;
    let path = await pathFrom(sources, Math.min(end.position, ...(end.leftOut ?? [])));
    // An imported summary has the positions of another log.
    if (!path.some(isLast)) path = await pathFrom(sources, 0);
    const last = path.find(isLast);
    if (!last) continue;
    const notesEnd = last.position === end.position ? end : { entryId: end.entryId, position: last.position };
    const before = splitAtCut(projectPath(path, thread.format), cut).span;
    return {
      parts: withoutEntries({ ...parts, notesEnd, journal: [], dropped: undefined }, editedEntryIds(path)),
      span: splitAtCut(before, { keptFrom: last.position + 1, leftOut: notesEnd.leftOut }).kept,
    };
  }
  return loadForeignBase(sources, (found) => !isStopgap(found) && !storedParts(found.entry.details));
}

/** The spare summary's parts come first if it has read further, though it may be of another branch. */
function newestParts({ thread: { branch, state }, cut }: BaseSources): SummaryParts[] {
  const committed = branch.compaction && readParts(branch.compaction.entry, branch.compaction.keptFrom);
  const spare = state.spare && state.spare.keptFrom <= cut.keptFrom ? storedParts(state.spare) : undefined;
  const isNewer = (spare?.notesEnd?.position ?? 0) > (committed?.notesEnd?.position ?? 0);
  return [isNewer ? spare : undefined, committed].filter((parts) => parts !== undefined);
}

/** The path from a log position on, or from further back. */
function pathFrom(sources: BaseSources, from: number): Promise<Path> | Path {
  const { branch, state } = sources.thread;
  if (!branch.compaction || from >= branch.compaction.keptFrom) return branch.path;
  return sources.loadPath({ leaf: state.leaf.position, from });
}

/**
 * Builds on another program's summary, on one that opens the session as a message, or on none. Such a summary has
 * no ledger of ours, so the whole branch is read for one.
 */
async function loadForeignBase(
  sources: BaseSources,
  isBase: (compaction: LoggedCompaction) => boolean,
): Promise<Base> {
  const { format, deps } = sources.thread;
  const path = await pathFrom(sources, 0);
  await letRequestsFinish(path);
  const messages = await inOneStep(() => projectPath(path, format));
  let before = splitAtCut(messages, sources.cut).span.filter(({ role }) => role !== "system");
  const pasted = pastedSummary(before[0], format);
  if (pasted !== undefined) before = before.slice(1);
  await letRequestsFinish(path);

  const compaction = standingCompactions(path).find(isBase);
  if (!compaction) return { parts: pasted ? readParts({ summary: pasted }, 0) : NO_PARTS, span: before };
  const { span: covered, kept: span } = splitAtCut(before, cutOfCompaction(compaction, path));
  let parts = withoutEntries(readParts(compaction.entry, compaction.keptFrom), editedEntryIds(path));
  for (const slice of slicesOf(covered)) {
    const words = await preparedMessagesOf(slice, format, { wordsOnly: true });
    parts = await inOneStep(() => addToLedger(parts, words, deps.countText));
  }
  return { parts, span };
}
