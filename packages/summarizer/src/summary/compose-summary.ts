import { textOf, type CountText, type SpanMessage } from "@turnfold/core";
import {
  escapeSummaryTags,
  taggedLines,
  tidyFileLists,
  type FileLists,
  type MessageView,
} from "@turnfold/protocol";
import type { Ledger } from "../ledger/ledger.ts";
import { ledgerRenderer } from "../ledger/render-ledger.ts";
import { takeWithin } from "./take-within.ts";

export interface SummaryParts {
  body: string;
  ledger?: Ledger | undefined;
  files: FileLists;
  /** The messages that follow the summary. Names that appear in them are left out of the ledger. */
  kept: readonly SpanMessage[];
  maxTokens: number;
  countText: CountText;
}

/** The share reserved for the file lists before the ledger is added. They also get any room that it leaves. */
const FILE_LIST_SHARE = 0.25;
const FILE_TAG_TOKENS = 20;

/** The body, the ledger and the file lists, within `maxTokens`. The body is never cut, even if it alone is over. */
export function composeSummary({ ledger, kept, maxTokens, countText, ...parts }: SummaryParts): string {
  const body = escapeSummaryTags(parts.body.trimEnd());
  const files = tidyFileLists(parts.files);
  let room = maxTokens - countText(body);
  const firstFiles = fileListsText(files, room * FILE_LIST_SHARE, countText);
  const shown = [body, firstFiles, ...kept.map(({ view }) => visibleText(view))].join("\n");
  const listedFiles = firstFiles.split("\n");
  const renderLedger = ledger && ledgerRenderer(ledger, { shown, listedFiles, countText });

  // Pieces are counted one by one, and their sum can differ a little from the count of the whole.
  for (let margin = 1; room > 0; margin *= 2) {
    const ledgerRoom = room - countText(firstFiles);
    const ledgerText = taggedLines("ledger", renderLedger?.(ledgerRoom) ?? []);
    const fileRoom = Math.max(room - countText(ledgerText), room * FILE_LIST_SHARE);
    const text = body + ledgerText + fileListsText(files, fileRoom, countText);
    const excess = countText(text) - maxTokens;
    if (excess <= 0) return text;
    room -= excess + margin;
  }
  return body;
}

/** Reasoning is left out, because providers may drop it before the model sees it again. */
function visibleText({ parts, unsent }: MessageView): string {
  return unsent ? "" : textOf(parts.filter((part) => part.type !== "reasoning"));
}

/** The newest files that fit, modified ones first. */
function fileListsText(files: FileLists, maxTokens: number, countText: CountText): string {
  const newestFirst = [...files.readFiles, ...files.modifiedFiles].reverse();
  const fitting = new Set(
    takeWithin(newestFirst, maxTokens - FILE_TAG_TOKENS, (path) => countText(`${path}\n`)),
  );
  const fits = (path: string): boolean => fitting.has(path);
  return (
    taggedLines("read-files", files.readFiles.filter(fits)) +
    taggedLines("modified-files", files.modifiedFiles.filter(fits))
  );
}
