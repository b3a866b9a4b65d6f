import type { Reason, SummaryDetails, SummaryUsage } from "@turnfold/protocol";

/** Names a span: all that lies between a base summary and a cut. */
export interface Cut {
  baseCompactionId: string | null;
  /** The newest edit that changed what a message of the span says. */
  lastEditId: string | null;
  /** The log position of the entry before the cut. Any branch that contains it has the same span. */
  anchor?: number;
  firstKeptEntryId: string;
  keptFrom: number;
  /** The log positions of volatile messages before the cut, which are not summarized. */
  leftOut?: number[];
  /** The most counted tokens that the summary may have. */
  summaryTokens: number;
  /** The limit that it was planned for. */
  limit?: number;
  /** The span is what the journal holds, so the cut is at or before the view's. `plannedAt` is a log position. */
  forJournal?: { plannedAt: number; tokensInView: number };
}

/** A summary that is written and not yet committed. */
export interface FinishedSummary {
  taskId: string;
  cut: Cut;
  summary: string;
  details: SummaryDetails;
  usage?: SummaryUsage;
  /** For a draft that takes the journal's place: the counted tokens that it takes out of the summary. */
  saves?: number;
  /** A hook's own figure. */
  tokensBefore?: number;
  /** How long it took to write. */
  durationMs: number;
}

/** A model's summary that was not committed, but spares the next one from reading its span again. */
export interface SpareSummary extends Pick<Cut, "firstKeptEntryId" | "keptFrom" | "leftOut"> {
  /** Its `details.parts`. One that log format 1 kept has none, and is not used. */
  parts?: unknown;
}

/** What a job is to do. */
export interface Task {
  id: string;
  /** Absent for a navigation. */
  cut?: Cut;
  /** Written already, and waiting for a hook's consent. */
  prepared?: FinishedSummary;
  /** The attempt that is due or running, from 1. */
  attempt: number;
  dueAt: number;
  /** Set while the attempt runs. */
  deadline?: number;
}

/** A compaction, from its start event to its end event. */
export interface Run {
  id: string;
  reason: Reason;
  startedAt: number;
  customInstructions?: string;
  /** The caller chose the cut, so it is not moved. */
  fixedCut?: boolean;
  /** After an overflow: the size to get under, whatever the limit says. */
  ceiling?: number;
  /** No request is likely to be sent the summary, so no model is paid to write it. */
  provisional?: boolean;
  /** Some process has a `session_before_compact` handler. */
  guarded: boolean;
  hookAgreed?: boolean;
  /** Summaries asked for so far. One that no longer fits is followed by another, with a later cut. */
  rounds: number;
}

export interface Navigation {
  id: string;
  targetId: string | null;
  /** Where the leaf goes: the target, or its parent. */
  destination: number;
  summarize: boolean;
  customInstructions?: string;
  replaceInstructions?: boolean;
  label?: string;
}

/** What a thread has running. Work that ends in the write that starts it never gets a task. */
export type Work =
  | { kind: "draft"; task: Task }
  | ({ kind: "compaction"; task?: Task } & Run)
  | ({ kind: "navigation"; task?: Task } & Navigation);

export const runOf = (work: Work | undefined): Run | undefined =>
  work?.kind === "compaction" ? work : undefined;

/** The id of a compaction or a navigation, which callers may be waiting for. Nobody waits for a draft. */
export const operationIdOf = (work: Work | undefined): string | undefined =>
  work?.kind === "draft" ? undefined : work?.id;
