import {
  type BranchMessage,
  type Cut,
  isBranchSummary,
  pastedSummary,
  splitAtCut,
  type Thread,
} from "@turnfold/core";
import { type FileLists, readFileLists, type SummaryDetails } from "@turnfold/protocol";
import type { WrittenSummary } from "../summarizer.ts";
import { collectFileLists, joinFileLists } from "../summary/file-lists.ts";
import { spanMessagesOf } from "./summary-request.ts";

export function filesOf(thread: Thread, cut: Cut): Promise<FileLists> {
  const { compaction, messages } = thread.branch;
  const summary = compaction?.entry.summary ?? pastedSummary(messages[0], thread.format);
  const previous = summary === undefined ? undefined : readFileLists(compaction?.entry.details, summary);
  return collectFiles(thread, previous, splitAtCut(messages, cut).span);
}

export async function collectFiles(
  { format, settings }: Thread,
  previous: FileLists | undefined,
  messages: readonly BranchMessage[],
): Promise<FileLists> {
  const ofBranches = messages.flatMap(({ logged: { entry } }) =>
    isBranchSummary(entry) ? [readFileLists(entry.details, entry.summary)] : [],
  );
  const known = joinFileLists(previous ? [previous, ...ofBranches] : ofBranches);
  return collectFileLists(known, await spanMessagesOf(messages, format), settings.fileTools);
}

export function summaryDetails(
  { method, model, usage, clipped }: Omit<WrittenSummary, "body">,
  files: FileLists,
): SummaryDetails {
  return { ...files, method, model, tokensSpent: usage?.totalTokens ?? 0, clipped };
}
