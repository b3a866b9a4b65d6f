import type { FormatName, Message, Reason, Settings, SummaryDetails, SummaryUsage } from "@turnfold/protocol";
import type { MachineState } from "../machine/step-machine.ts";
import type { Calibration } from "../tokens/calibration.ts";
import type { Pace } from "../tokens/pace.ts";
import type { Failure } from "./events.ts";

export interface Counted<Value> {
  value: Value;
  tokens: number;
}

export interface SessionConfig {
  format?: FormatName;
  contextWindow?: number;
  /** Stated by a provider's overflow error. */
  learnedWindow?: number;
  learnedOutputTokens?: number;
  maxOutputTokens?: number;
  model?: string;
  /** Named by the newest assistant message. Used when `model` is not set. */
  observedModel?: string;
  system?: Counted<string | unknown[]>;
  tools?: Counted<unknown[]>;
  /** From the latest whole history. They take the place of stored leading system messages. */
  leadingSystem?: Counted<Message[]>;
  settings?: Settings;
  metadata?: Record<string, unknown>;
  ttlSeconds?: number;
}

export interface Leaf {
  id: string | null;
  position: number;
  chain: string;
  depth: number;
}

/** The context's measurements, kept so that an append need not read the context. */
export interface Totals {
  /** Counted tokens of the summary and the messages. */
  tokens: number;
  /** Counted tokens of stored leading system messages. */
  systemTokens: number;
  messageCount: number;
  compactionId: string | null;
  degraded: boolean;
  /** No entry of the context lies before this log position. */
  keptFrom: number;
}

/** Names a span: all that lies between a base summary and a cut. */
export interface Cut {
  baseCompactionId: string | null;
  /** The newest edit that changed what a message says. */
  lastEditId: string | null;
  firstKeptEntryId: string;
  keptFrom: number;
  /** The most counted tokens that the summary may have. */
  summaryTokens: number;
}

/** A finished summary that has not been committed. */
export interface Candidate {
  taskId: string;
  cut: Cut;
  summary: string;
  details: SummaryDetails;
  usage?: SummaryUsage;
  /** A hook's own figure. */
  tokensBefore?: number;
  /** How long it took to write. */
  durationMs: number;
}

/** Work for a job. A session has at most one: a draft, a compaction's summary, or a navigation. */
export interface Task {
  id: string;
  /** Absent for a navigation. */
  cut?: Cut;
  /** Written already, and waiting for a hook's consent. */
  prepared?: Candidate;
  /** The attempt that is due or running, from 1. */
  attempt: number;
  dueAt: number;
  /** Set while the attempt runs. */
  deadline?: number;
}

export interface Run {
  id: string;
  reason: Reason;
  startedAt: number;
  customInstructions?: string;
  /** The caller chose the cut, so it is not moved. */
  fixedCut?: boolean;
  /** After an overflow: the size to get under, whatever the limit says. */
  ceiling?: number;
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

/** A model's summary that was not committed, but spares the next one from reading its span again. */
export interface SpareSummary {
  body: string;
  firstKeptEntryId: string;
  keptFrom: number;
}

/** All that a decision needs apart from the messages. Its size does not depend on the history. */
export interface SessionState {
  /** The number of events in the log. */
  version: number;
  createdAt: number;
  updatedAt: number;
  importing: boolean;
  entryCount: number;
  config: SessionConfig;
  machine: MachineState;
  leaf: Leaf;
  /** The leaf's last message is the newest of the log, so no stored message can follow it. */
  leafIsNewest: boolean;
  totals: Totals;
  /** The newest assistant message since the last reset, with `totals.tokens` up to it. */
  lastReply?: { position: number; tokens: number };
  /** `unasked`: the caller did not cause it, and may have had a model call under way. */
  reset: { position: number; served: boolean; unasked: boolean };
  calibration: Calibration;
  pace: Pace;
  run?: Run;
  navigation?: Navigation;
  task?: Task;
  draft?: Candidate;
  /** The task that a degraded summary overtook. Its result is still of use. */
  overtakenTaskId?: string;
  spare?: SpareSummary;
  lastFailure?: Failure;
  /** Positions of end events that hooks have yet to hear of. */
  notices: { positions: number[]; attempt: number; dueAt: number };
}
