import {
  type CountText,
  type Cut,
  type FinishedSummary,
  hasRecall,
  type SpanMessage,
  splitAtCut,
  sumTokens,
} from "@turnfold/core";
import { inOneStep } from "@turnfold/slices";
import { letRequestsFinish } from "../let-requests-finish.ts";
import type { SummaryRequest, WrittenSummary } from "../summarizer.ts";
import { addToLedger } from "../summary/add-span.ts";
import { composeSummary, roomForNotes } from "../summary/compose-summary.ts";
import { MAX_NOTES_TOKENS } from "../summary/render-notes.ts";
import type { NotesBlock, SummaryParts } from "../summary/summary-parts.ts";
import { takeWithin } from "../summary/take-within.ts";
import { type Base, type BaseSources, loadBaseForModel } from "./load-base.ts";
import { filesOf, summaryDetails } from "./summary-details.ts";
import {
  lengthsFor,
  preparedMessagesOf,
  slicesOf,
  spanMessagesOf,
  splitTurn,
  worthwhileTokens,
} from "./summary-request.ts";

const NOTES_SHARE_OF_SPAN = 0.04;
/** Notes shorter than this would say nothing that the sections do not. */
const LEAST_NOTES_TOKENS = 100;
/** A short span has more to note for its size, as less of it is files and logs. */
const SHORT_SPAN_NOTES = { share: 0.1, tokens: 600 };
/** For the tags and each block's heading. */
const NOTES_FRAME_SHARE = 0.08;
/** Room for the file lists and a few of the user's words, however long the sections. */
const LEAST_APPENDIX_TOKENS = 300;

export interface CompactionSources extends BaseSources {
  write(request: SummaryRequest): Promise<WrittenSummary>;
}

/** Has the summarizer revise the sections and write a span's notes, and adds the ledger and the file lists. */
export async function writeCompaction(sources: CompactionSources): Promise<Omit<FinishedSummary, "taskId">> {
  const { thread, cut } = sources;
  const { format, branch, deps, state } = thread;
  const { countText } = deps;
  const startedAt = deps.now();
  await letRequestsFinish(branch.messages);
  const base = await loadBaseForModel(sources);
  const span: SpanMessage[] = [];
  let { parts } = base;
  for (const slice of slicesOf(base.span)) {
    const prepared = await preparedMessagesOf(slice, format);
    span.push(...prepared);
    parts = await inOneStep(() => addToLedger(parts, prepared, countText));
  }
  const { kept } = splitAtCut(branch.messages, cut);
  const [firstKept] = await spanMessagesOf(
    kept.filter(({ logged }) => logged.position >= cut.keptFrom).slice(0, 2),
    format,
  );

  const files = await filesOf(thread, cut);
  await letRequestsFinish(branch.messages);

  // Folds need the other half for their journal.
  const room = thread.settings.folds ? Math.floor(cut.summaryTokens / 2) : cut.summaryTokens;
  const mostTokens = Math.min(cut.summaryTokens, worthwhileTokens(thread, cut));
  const worthwhile = Math.min(room, mostTokens);
  // Sections that overshoot their half are taken, since refusing them costs another call.
  const lengths = lengthsFor(cut.summaryTokens, worthwhile);
  const notesRoom = roomForNotes(parts, files, room - lengths.targetTokens, countText);
  const written = await sources.write({
    kind: "compaction",
    ...splitTurn(span, firstKept),
    previousSummary: parts.sections,
    customInstructions: thread.run?.customInstructions,
    ...lengths,
    notes: notesRequest(parts.notes, sumTokens(base.span), notesRoom),
  });

  const notes = newestWithinBounds(notesAfter(parts.notes, written, span), countText);
  const notesEnd = notesEndAfter(base, cut);
  const bodyTokens = countText(written.body);
  const composed = composeSummary({ ...parts, sections: written.body, notes, notesEnd }, files, {
    maxTokens: Math.max(worthwhile, bodyTokens, Math.min(mostTokens, bodyTokens + LEAST_APPENDIX_TOKENS)),
    hasRecall: hasRecall(state.config),
    countText,
  });
  return {
    cut,
    summary: composed.summary,
    details: { ...summaryDetails(written, files), parts: composed.parts },
    usage: written.usage,
    durationMs: deps.now() - startedAt,
  };
}

/** A span may hold only earlier messages that the last one left out, and then the end stays. */
function notesEndAfter({ parts, span }: Base, { leftOut }: Cut): SummaryParts["notesEnd"] {
  const last = span.at(-1)?.logged;
  const end = parts.notesEnd;
  if (end && (!last || last.position < end.position)) return { ...end, leftOut };
  return last && { position: last.position, entryId: last.entry.id, leftOut };
}

/** For a summarizer that writes notes and never merges them, or merges too little. */
function newestWithinBounds(blocks: readonly NotesBlock[], countText: CountText): NotesBlock[] {
  return takeWithin(blocks.toReversed(), 2 * MAX_NOTES_TOKENS, ({ text }) => countText(text)).reverse();
}

function notesRequest(
  earlier: readonly NotesBlock[],
  spanTokens: number,
  room: number,
): SummaryRequest["notes"] {
  const maxTokens = Math.floor(Math.min(MAX_NOTES_TOKENS, room * (1 - NOTES_FRAME_SHARE)));
  const wanted = Math.max(
    spanTokens * NOTES_SHARE_OF_SPAN,
    Math.min(spanTokens * SHORT_SPAN_NOTES.share, SHORT_SPAN_NOTES.tokens),
  );
  const targetTokens = Math.floor(Math.min(wanted, maxTokens / 2));
  if (targetTokens < LEAST_NOTES_TOKENS) return undefined;
  return { earlier: earlier.map(({ text }) => text), targetTokens, maxTokens };
}

function notesAfter(
  earlier: readonly NotesBlock[],
  { notes, mergedNotes }: WrittenSummary,
  span: readonly SpanMessage[],
): NotesBlock[] {
  const blocks = [...earlier];
  const [first, last] = [span[0], span.at(-1)];
  if (notes && first && last)
    blocks.push({ firstEntryId: first.entryId, lastEntryId: last.entryId, text: notes });
  if (!mergedNotes) return blocks;
  const merged = blocks.splice(0, mergedNotes.count).filter(({ lastEntryId }) => lastEntryId);
  const [firstEntryId = "", lastEntryId = ""] = [merged[0]?.firstEntryId, merged.at(-1)?.lastEntryId];
  return [{ firstEntryId, lastEntryId, text: mergedNotes.text }, ...blocks];
}
