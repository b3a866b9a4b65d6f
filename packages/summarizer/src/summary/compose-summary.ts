import type { CountText } from "@turnfold/core";
import { escapeSummaryTags, type FileLists, taggedLines, tidyFileLists } from "@turnfold/protocol";
import { fitJournal, journalTokens } from "../journal/fit-journal.ts";
import { renderJournal } from "../journal/render-journal.ts";
import { belongsInLedger, fitLedger, LEDGER_TOKENS } from "../ledger/fit-ledger.ts";
import { renderLedger } from "../ledger/render-ledger.ts";
import type { SummaryRequest } from "../summarizer.ts";
import { clipToTokens } from "./clip-to-tokens.ts";
import { plainSections } from "./plain-sections.ts";
import { renderNotes } from "./render-notes.ts";
import type { SummaryParts } from "./summary-parts.ts";
import { takeWithin } from "./take-within.ts";

export interface Layout {
  /** Default: `compaction`. */
  kind?: SummaryRequest["kind"];
  maxTokens: number;
  hasRecall: boolean;
  countText: CountText;
}

export interface ComposedSummary {
  summary: string;
  /** What to store: the given parts, less what had to leave the journal. */
  parts: SummaryParts;
  /** The journal has grown enough for a model to write notes in its place. */
  needsNotes: boolean;
  dropsWords: boolean;
}

/** For sections that were written for a larger room than this one. */
const CLIPPED_SECTIONS_SHARE = 0.6;
/** Shares of the room beside the sections. A part also gets what the others leave. */
const FILE_LIST_SHARE = 0.2;
const LEDGER_SHARE = 0.3;
/** In a small summary the user's words come before all else. */
const LEAST_LEDGER_TOKENS = 300;
const MAX_FILE_LIST_TOKENS = 2000;
const FILE_TAG_TOKENS = 20;
const JOURNAL_FRAME_TOKENS = 65;
const NOTES_DUE_TOKENS = 16_000;
const NOTES_DUE_SHARE = 0.75;

/** The sections, notes, ledger, journal and file lists, within `maxTokens`. */
export function composeSummary(parts: SummaryParts, files: FileLists, layout: Layout): ComposedSummary {
  const { maxTokens, countText, kind = "compaction" } = layout;
  const written = escapeSummaryTags((parts.sections ?? plainSections(parts, kind)).trimEnd().toWellFormed());
  const isTooLong = parts.sections !== undefined && countText(written) > maxTokens;
  const sections = isTooLong ? clipToTokens(written, maxTokens * CLIPPED_SECTIONS_SHARE, countText) : written;
  // Pieces are counted one by one, and their sum can differ a little from the count of the whole.
  for (let room = maxTokens - countText(sections), margin = 1; ; margin *= 2) {
    const composed = composeWithin(sections, parts, tidyFileLists(files), room, layout);
    const excess = countText(composed.summary) - maxTokens;
    if (excess <= 0 || room <= 0) return composed;
    room -= excess + margin;
  }
}

/** The tokens that notes can have beside the sections, this ledger and these files. */
export function roomForNotes(
  parts: SummaryParts,
  files: FileLists,
  room: number,
  countText: CountText,
): number {
  const fileText = renderFileLists(files, room * FILE_LIST_SHARE, countText);
  return room - countText(fileText + renderLedger(parts, ledgerShare(room), countText));
}

const ledgerShare = (room: number): number =>
  Math.min(
    LEDGER_TOKENS,
    Math.max(room * LEDGER_SHARE, Math.min(room * (1 - FILE_LIST_SHARE), LEAST_LEDGER_TOKENS)),
  );

function composeWithin(
  sections: string,
  given: SummaryParts,
  files: FileLists,
  room: number,
  layout: Layout,
): ComposedSummary {
  const { countText, hasRecall, maxTokens } = layout;
  const firstFiles = renderFileLists(files, room * FILE_LIST_SHARE, countText);
  const shared = room - countText(firstFiles);
  const wanted = given.journal.length > 0 ? journalTokens(given.journal) + JOURNAL_FRAME_TOKENS : 0;
  const firstLedgerTokens = countText(renderLedger(given, ledgerShare(room), countText));
  // The journal can claim half of the whole from the notes.
  const notes = renderNotes(
    given.notes,
    shared - firstLedgerTokens - Math.min(wanted, maxTokens / 2),
    layout,
  );
  const afterNotes = shared - countText(notes);

  const journalRoom = afterNotes - firstLedgerTokens - JOURNAL_FRAME_TOKENS;
  let fitted = fitJournal(given, journalRoom, countText);
  // The user's words move to the ledger when they leave the journal, and need room there.
  if (fitted.droppedWords.some(belongsInLedger))
    fitted = fitJournal(given, afterNotes - ledgerShare(room) - JOURNAL_FRAME_TOKENS, countText);
  const words = [...given.ledger, ...fitted.droppedWords.filter(belongsInLedger)];
  const ledger = fitLedger(words, LEDGER_TOKENS, countText);
  const parts = { ...given, ledger, journal: fitted.journal, dropped: fitted.dropped };

  const hasRoomForJournal =
    parts.journal.length > 0 || afterNotes - ledgerShare(room) >= JOURNAL_FRAME_TOKENS;
  const journal = hasRoomForJournal ? renderJournal(parts, hasRecall) : "";
  const afterJournal = afterNotes - (journal ? journalTokens(parts.journal) + JOURNAL_FRAME_TOKENS : 0);
  const ledgerRoom = Math.min(LEDGER_TOKENS, Math.max(afterJournal, ledgerShare(room)));
  const ledgerText = renderLedger(parts, ledgerRoom, countText);
  const fileRoom = afterJournal - countText(ledgerText) + countText(firstFiles);
  const fileLists = renderFileLists(files, Math.max(fileRoom, room * FILE_LIST_SHARE), countText);
  return {
    summary: (sections + notes + ledgerText + journal + fileLists).toWellFormed(),
    parts,
    needsNotes:
      journalTokens(given.journal) > Math.max(0, Math.min(NOTES_DUE_TOKENS, journalRoom * NOTES_DUE_SHARE)),
    dropsWords: fitted.clipsWords || fitted.droppedWords.length > 0,
  };
}

/** The newest files that fit, modified ones first. */
function renderFileLists(files: FileLists, maxTokens: number, countText: CountText): string {
  const newestFirst = [...files.readFiles, ...files.modifiedFiles].reverse();
  const room = Math.min(maxTokens, MAX_FILE_LIST_TOKENS) - FILE_TAG_TOKENS;
  const fitting = new Set(takeWithin(newestFirst, room, (path) => countText(`${path}\n`)));
  const fits = (path: string): boolean => fitting.has(path);
  return (
    taggedLines("read-files", files.readFiles.filter(fits)) +
    taggedLines("modified-files", files.modifiedFiles.filter(fits))
  );
}
