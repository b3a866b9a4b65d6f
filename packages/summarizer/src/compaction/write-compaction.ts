import {
  type BranchMessage,
  type Cut,
  cutOfCompaction,
  type FinishedSummary,
  isStopgap,
  type LoggedCompaction,
  pastedSummary,
  type Path,
  type PathQuery,
  projectPath,
  type SpareSummary,
  splitAtCut,
  standingCompactions,
  sumTokens,
  type Thread,
} from "@turnfold/core";
import { summaryBody } from "@turnfold/protocol";
import { letRequestsFinish } from "../map-in-slices.ts";
import type { SummaryRequest, WrittenSummary } from "../summarizer.ts";
import { composeSummary } from "../summary/compose-summary.ts";
import { hasLedger, ledgerOf } from "./ledger-of.ts";
import { filesOf, summaryDetails } from "./summary-details.ts";
import { lengthsFor, spanMessagesOf, splitTurn } from "./summary-request.ts";

/** Room for the file lists and a few of the user's words, however small the span. */
const LEAST_APPENDIX_TOKENS = 250;

export interface CompactionSources {
  thread: Thread;
  cut: Cut;
  loadPath(query: PathQuery): Promise<Path>;
  write(request: SummaryRequest): Promise<WrittenSummary>;
  /** Builds on a stopgap summary too, rather than reading all that no model has summarized. */
  buildsOnStopgap?: boolean;
}

/** Writes a compaction's whole text: the sections, then the ledger and the file lists. */
export async function writeCompaction(sources: CompactionSources): Promise<Omit<FinishedSummary, "taskId">> {
  const { thread, cut } = sources;
  const { format, branch, deps } = thread;
  const startedAt = deps.now();
  const isBase = (compaction: LoggedCompaction): boolean =>
    sources.buildsOnStopgap === true || !isStopgap(compaction);
  const isLedgerBase = (compaction: LoggedCompaction): boolean => isBase(compaction) && hasLedger(compaction);

  await letRequestsFinish(branch.messages);
  const reachesFarEnough = !branch.compaction || isLedgerBase(branch.compaction);
  const path = reachesFarEnough
    ? branch.path
    : await sources.loadPath({ leaf: thread.state.leaf.position, isBase: isLedgerBase });
  const { span: before, kept } = splitAtCut(projectPath(path, format), cut);
  const notCoveredBy = (earlier: Pick<Cut, "keptFrom" | "leftOut"> | undefined): BranchMessage[] =>
    earlier ? splitAtCut(before, earlier).kept : before;
  await letRequestsFinish(branch.messages);

  const compactions = standingCompactions(path);
  const base = baseOf(path, compactions.find(isBase), before, sources);
  const span = notCoveredBy(base);
  const keptMessages = await spanMessagesOf(kept, format);
  const [firstKept] = await spanMessagesOf(
    kept.filter(({ logged }) => logged.position >= cut.keptFrom).slice(0, 2),
    format,
  );
  const written = await sources.write({
    kind: "compaction",
    ...splitTurn(await spanMessagesOf(span, format), firstKept),
    previousSummary: base?.body,
    customInstructions: thread.run?.customInstructions,
    ...lengthsFor(cut.summaryTokens, branch.compaction ? [branch.compaction, ...span] : span),
  });
  const ledgerBase = compactions.find(hasLedger);
  const ledger = await ledgerOf(
    path,
    ledgerBase,
    notCoveredBy(ledgerBase && cutOfCompaction(ledgerBase, path)),
    format,
  );
  const files = await filesOf(thread, cut);
  await letRequestsFinish(branch.messages);

  // A summary must be well under what it replaces, so a small span gets a small ledger.
  const replaced = (branch.compaction?.tokens ?? 0) + sumTokens(splitAtCut(branch.messages, cut).span);
  const worthwhile = Math.max(0.6 * replaced, deps.countText(written.body) + LEAST_APPENDIX_TOKENS);
  const maxTokens = Math.min(cut.summaryTokens, Math.floor(worthwhile));
  return {
    cut,
    summary: composeSummary({
      body: written.body,
      ledger,
      files,
      kept: keptMessages,
      maxTokens,
      countText: deps.countText,
    }),
    details: { ...summaryDetails(written, files), ledger },
    usage: written.usage,
    durationMs: deps.now() - startedAt,
  };
}

/** The newest summary to revise: a spare one, a committed one, or one that opens the session as a message. */
function baseOf(
  path: Path,
  compaction: LoggedCompaction | undefined,
  span: readonly BranchMessage[],
  { thread, cut }: CompactionSources,
): Omit<SpareSummary, "firstKeptEntryId"> | undefined {
  const { spare } = thread.state;
  const committed = compaction && {
    ...cutOfCompaction(compaction, path),
    body: summaryBody(compaction.entry.summary),
  };
  const spareIsNewer = spare && spare.keptFrom > (committed?.keptFrom ?? 0) && spare.keptFrom <= cut.keptFrom;
  if (spareIsNewer && path.some(({ position }) => position === spare.keptFrom)) return spare;
  if (committed) return committed;
  const first = span.find(({ role }) => role !== "system");
  const pasted = pastedSummary(first, thread.format);
  return pasted ? { body: summaryBody(pasted), keptFrom: first!.logged.position + 1 } : undefined;
}
