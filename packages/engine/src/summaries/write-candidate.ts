import { setImmediate } from "node:timers/promises";
import {
  buildLedger,
  type Candidate,
  collectFileLists,
  composeSummary,
  type Cut,
  type Decision,
  type FileLists,
  type Format,
  isBranchSummary,
  isContextEdit,
  isDegraded,
  isLoggedCompaction,
  type Item,
  keptPath,
  type Ledger,
  type LoggedCompaction,
  opensTurn,
  type Path,
  projectPath,
  readFileLists,
  readLedger,
  type SpanMessage,
  spanMessageOf,
  splitAtCut,
  summaryBody,
  sumTokens,
} from "@turnfold/core";
import type { SummaryDetails } from "@turnfold/protocol";
import type { SummaryRequest, WrittenSummary } from "@turnfold/summarizer";
import type { SessionReader } from "../log/session-reader.ts";

const ITEMS_PER_SLICE = 400;
const LEAST_TARGET_TOKENS = 120;
/** Room for the file lists and a few of the user's words, however small the span. */
const LEAST_APPENDIX_TOKENS = 250;

export interface Writer {
  write(request: SummaryRequest): Promise<WrittenSummary> | WrittenSummary;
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
  const path = await pathToBase(
    reader,
    decision,
    (compaction) => isBase(compaction) && hasLedger(compaction),
  );
  const { span: before, kept } = splitAtCut(projectPath(path, format), cut);
  const since = (position: number): Item[] => before.filter((item) => item.logged.position >= position);

  const base = summaryBase(path, isBase, decision, cut);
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
  const files = filesOf(decision, cut);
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

const hasLedger = (compaction: LoggedCompaction): boolean =>
  readLedger(compaction.entry.details) !== undefined;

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
  isBase: (compaction: LoggedCompaction) => boolean,
  { state: { spare } }: Decision,
  cut: Cut,
): { body?: string; keptFrom: number } {
  const compaction = path.filter(isLoggedCompaction).findLast(isBase);
  const keptFrom = compaction ? keptPath(path, compaction)[0]!.position : 0;
  const spareIsNewer = spare && spare.keptFrom > keptFrom && spare.keptFrom <= cut.keptFrom;
  if (spareIsNewer && path.some(({ position }) => position === spare.keptFrom)) return spare;
  return { body: compaction && summaryBody(compaction.entry.summary), keptFrom };
}

async function ledgerOf(path: Path, since: (position: number) => Item[], format: Format): Promise<Ledger> {
  const base = path.filter(isLoggedCompaction).findLast(hasLedger);
  const items = since(base ? keptPath(path, base)[0]!.position : 0);
  const edited = path.flatMap(({ entry }) =>
    isContextEdit(entry) && !entry.shortened ? [entry.targetId] : [],
  );
  // The edits of these items are applied already, so only what the earlier ledger holds is withdrawn.
  let ledger = buildLedger({
    previous: readLedger(base?.entry.details),
    span: [],
    withdrawnEntryIds: new Set(edited),
  });
  for (let start = 0; start < items.length; start += ITEMS_PER_SLICE) {
    const span = await spanOf(items.slice(start, start + ITEMS_PER_SLICE), format);
    ledger = buildLedger({ previous: ledger, span, withdrawnEntryIds: new Set() });
    await setImmediate();
  }
  return ledger;
}

/** What a summary is written from: no system prompt, and no command that the user kept from the model. */
export async function spanOf(items: readonly Item[], format: Format): Promise<SpanMessage[]> {
  const span: SpanMessage[] = [];
  for (const [index, item] of items.entries()) {
    if (index % (10 * ITEMS_PER_SLICE) === 10 * ITEMS_PER_SLICE - 1) await setImmediate();
    const message = spanMessageOf(item, format);
    if (item.role !== "system" && !(item.role === "shell" && message.view.unsent)) span.push(message);
  }
  return span;
}

export function splitTurn(
  span: SpanMessage[],
  firstKept: SpanMessage | undefined,
): Pick<SummaryRequest, "history" | "turnPrefix"> {
  const turnStart =
    firstKept && !opensTurn(firstKept.view) ? span.findLastIndex(({ view }) => opensTurn(view)) : -1;
  return turnStart < 0
    ? { history: span, turnPrefix: [] }
    : { history: span.slice(0, turnStart), turnPrefix: span.slice(turnStart) };
}

/** The sections get a quarter of the budget to aim for, which leaves the rest to the ledger. */
export function lengthsFor(
  summaryTokens: number,
  replaced: ReadonlyArray<{ tokens: number }>,
): Pick<SummaryRequest, "targetTokens" | "maxTokens"> {
  const target = Math.max(LEAST_TARGET_TOKENS, Math.min(summaryTokens, sumTokens(replaced)) / 4);
  return { targetTokens: Math.floor(target), maxTokens: Math.floor(Math.max(target, 0.85 * summaryTokens)) };
}

export function filesOf(decision: Decision, cut: Cut): FileLists {
  const { compaction, items } = decision.window;
  const previous = compaction && readFileLists(compaction.entry.details, compaction.entry.summary);
  return collectFiles(decision, previous, splitAtCut(items, cut).span);
}

export function collectFiles(
  { format, budget }: Decision,
  previous: FileLists | undefined,
  items: readonly Item[],
): FileLists {
  const ofBranches = items.flatMap(({ logged: { entry } }) =>
    isBranchSummary(entry) ? [readFileLists(entry.details, entry.summary)] : [],
  );
  const lists = previous ? [previous, ...ofBranches] : ofBranches;
  const known = {
    readFiles: lists.flatMap((list) => list.readFiles),
    modifiedFiles: lists.flatMap((list) => list.modifiedFiles),
  };
  return collectFileLists(
    known,
    items.map((item) => spanMessageOf(item, format)),
    budget.fileTools,
  );
}

export function summaryDetails(
  { method, model, usage, clipped }: WrittenSummary,
  files: FileLists,
): SummaryDetails {
  return { ...files, method, model, tokensSpent: usage?.totalTokens ?? 0, clipped };
}
