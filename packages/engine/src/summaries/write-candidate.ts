import {
  isDegraded,
  isLoggedCompaction,
  keptPath,
  pastedSummary,
  projectPath,
  splitAtCut,
  sumTokens,
  type Candidate,
  type Cut,
  type Decision,
  type Item,
  type LoggedCompaction,
  type Path,
} from "@turnfold/core";
import { summaryBody } from "@turnfold/protocol";
import { composeSummary, type SummaryRequest, type WrittenSummary } from "@turnfold/summarizer";
import type { SessionReader } from "../log/session-reader.ts";
import { letRequestsFinish } from "../map-in-slices.ts";
import { hasLedger, ledgerOf } from "./ledger-of.ts";
import { filesOf, summaryDetails } from "./summary-details.ts";
import { lengthsFor, spanOf, splitTurn } from "./summary-request.ts";

/** Room for the file lists and a few of the user's words, however small the span. */
const LEAST_APPENDIX_TOKENS = 250;

export interface Writer {
  write(request: SummaryRequest): Promise<WrittenSummary>;
  /** Builds on a degraded summary too, rather than reading all that the outage has left unsummarized. */
  buildsOnDegraded?: boolean;
}

/** Writes a compaction's whole text: the sections, then the ledger and the file lists. */
export async function writeCandidate(
  reader: SessionReader,
  decision: Decision,
  cut: Cut,
  writer: Writer,
): Promise<Omit<Candidate, "taskId">> {
  const { format, window, world, state } = decision;
  const startedAt = world.now();
  const isBase = (compaction: LoggedCompaction): boolean =>
    writer.buildsOnDegraded === true || !isDegraded(compaction);
  await letRequestsFinish(window.items);
  const path = await pathToBase(
    reader,
    decision,
    (compaction) => isBase(compaction) && hasLedger(compaction),
  );
  const { span: before, kept } = splitAtCut(projectPath(path, format), cut);
  const since = (position: number): Item[] => before.filter((item) => item.logged.position >= position);

  await letRequestsFinish(window.items);
  const base = summaryBase(path, before, isBase, decision, cut);
  const items = since(base.keptFrom);
  const keptMessages = await spanOf(kept, format);
  const written = await writer.write({
    kind: "compaction",
    ...splitTurn(await spanOf(items, format), keptMessages[0]),
    previousSummary: base.body,
    customInstructions: state.run?.customInstructions,
    ...lengthsFor(cut.summaryTokens, window.compaction ? [window.compaction, ...items] : items),
  });

  const ledger = await ledgerOf(path, since, format);
  const files = await filesOf(decision, cut);
  await letRequestsFinish(window.items);
  // A summary must be well under what it replaces, so a small span gets a small ledger.
  const replaced = (window.compaction?.tokens ?? 0) + sumTokens(splitAtCut(window.items, cut).span);
  const maxTokens = Math.min(
    cut.summaryTokens,
    Math.floor(Math.max(0.6 * replaced, world.countText(written.body) + LEAST_APPENDIX_TOKENS)),
  );
  return {
    cut,
    summary: composeSummary({
      body: written.body,
      ledger,
      files,
      kept: keptMessages,
      maxTokens,
      countText: world.countText,
    }),
    details: { ...summaryDetails(written, files), ledger },
    usage: written.usage,
    durationMs: world.now() - startedAt,
  };
}

/** The context's path, reaching further back if its compaction is not one to build on. */
async function pathToBase(
  reader: SessionReader,
  { window }: Decision,
  isBase: (compaction: LoggedCompaction) => boolean,
): Promise<Path> {
  const { compaction, path } = window;
  if (!compaction || isBase(compaction)) return path;
  return [...(await reader.pathTo(path[0]!.parent, isBase)), ...path];
}

function summaryBase(
  path: Path,
  span: readonly Item[],
  isBase: (compaction: LoggedCompaction) => boolean,
  { state: { spare }, format }: Decision,
  cut: Cut,
): { body?: string; keptFrom: number } {
  const compaction = path.filter(isLoggedCompaction).findLast(isBase);
  const keptFrom = compaction ? keptPath(path, compaction)[0]!.position : 0;
  const spareIsNewer = spare && spare.keptFrom > keptFrom && spare.keptFrom <= cut.keptFrom;
  if (spareIsNewer && path.some(({ position }) => position === spare.keptFrom)) return spare;
  if (compaction) return { body: summaryBody(compaction.entry.summary), keptFrom };
  const first = span.find((item) => item.role !== "system");
  const pasted = pastedSummary(first, format);
  return pasted ? { body: summaryBody(pasted), keptFrom: first!.logged.position + 1 } : { keptFrom };
}
