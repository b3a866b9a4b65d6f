import {
  isBranchSummary,
  pastedSummary,
  splitAtCut,
  type Cut,
  type Decision,
  type Item,
} from "@turnfold/core";
import { readFileLists, type FileLists, type SummaryDetails } from "@turnfold/protocol";
import { collectFileLists, type WrittenSummary } from "@turnfold/summarizer";
import { spanOf } from "./summary-request.ts";

export function filesOf(decision: Decision, cut: Cut): Promise<FileLists> {
  const { compaction, items } = decision.window;
  const summary = compaction?.entry.summary ?? pastedSummary(items[0], decision.format);
  const previous = summary === undefined ? undefined : readFileLists(compaction?.entry.details, summary);
  return collectFiles(decision, previous, splitAtCut(items, cut).span);
}

export async function collectFiles(
  { format, budget }: Decision,
  previous: FileLists | undefined,
  items: readonly Item[],
): Promise<FileLists> {
  const ofBranches = items.flatMap(({ logged: { entry } }) =>
    isBranchSummary(entry) ? [readFileLists(entry.details, entry.summary)] : [],
  );
  const lists = previous ? [previous, ...ofBranches] : ofBranches;
  const known = {
    readFiles: lists.flatMap((list) => list.readFiles),
    modifiedFiles: lists.flatMap((list) => list.modifiedFiles),
  };
  return collectFileLists(known, await spanOf(items, format), budget.fileTools);
}

export function summaryDetails(
  { method, model, usage, clipped }: WrittenSummary,
  files: FileLists,
): SummaryDetails {
  return { ...files, method, model, tokensSpent: usage?.totalTokens ?? 0, clipped };
}
