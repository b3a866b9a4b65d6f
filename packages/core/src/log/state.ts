import type { FormatName, Message, Settings } from "@turnfold/protocol";
import type { Baseline } from "../cost/baseline.ts";
import type { Spending } from "../cost/spending.ts";
import type { ObservedCache } from "../fold/observe-cache.ts";
import type { MachineState } from "../machine/step-machine.ts";
import type { Calibration } from "../tokens/calibration.ts";
import type { Pace } from "../tokens/pace.ts";
import type { LoggedEntry } from "./events.ts";
import type { LastFailure } from "./last-failure-after.ts";
import type { FinishedSummary, SpareSummary, Work } from "./work.ts";

export interface Counted<Value> {
  value: Value;
  tokens: number;
}

export interface SessionConfig {
  format?: FormatName;
  metadata?: Record<string, unknown>;
  ttlSeconds?: number;
}

export interface ThreadConfig {
  contextWindow?: number;
  /** Stated by a provider's overflow error, or shown by its usage. */
  learnedWindow?: number;
  learnedOutputTokens?: number;
  /** Usage has shown that the server reads only a part of a long prompt. */
  cutsInput?: boolean;
  /** The log position at which the provider last refused signed reasoning. None from before it is sent again. */
  reasoningRefusedAt?: number;
  maxOutputTokens?: number;
  model?: string;
  /** Named by the newest assistant message. Used when `model` is not set. */
  observedModel?: string;
  system?: Counted<string | unknown[]>;
  tools?: Counted<unknown[]>;
  /** From the latest whole history. They take the place of stored leading system messages. */
  leadingSystem?: Counted<Message[]>;
  /** The fields that the latest whole history came with. A thread for another history does not inherit them. */
  perRequest?: Array<"system" | "tools">;
  settings?: Settings;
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
  /** The log position at which the kept part begins. */
  keptFrom: number;
}

/** A context that answered a whole history. The usage of the call that is made from it describes this size. */
export interface ServedContext {
  version: number;
  /** Counted, the prompt included. */
  tokens: number;
  /** The log position of its last message. */
  lastMessage: number;
  model?: string;
}

/** A message that the caller has revised while it extended the history. */
export interface ChangingMessage {
  position: number;
  volatile: boolean;
  /** The user's turns since it last changed, counted up to `turnsToSettle`. */
  unchangedTurns: number;
  turnsToSettle: number;
}

export interface Trim {
  /** The log positions of the messages that the history still opens with. */
  head: number[];
  /** It is well under the limit. So no summary is drafted, and one that is due is written without the model. */
  isShort: boolean;
}

/** One line of requests in a session: the main conversation, a sub-agent's, or a request for a title. */
export interface ThreadState {
  /** 0 for a session's first thread, and otherwise the log position at which it was opened. */
  id: number;
  /** Shared by threads that are versions of one conversation. */
  lineage: number;
  config: ThreadConfig;
  machine: MachineState;
  leaf: Leaf;
  totals: Totals;
  /** The log positions of its newest message, and of its newest request. */
  extendedAt: number;
  requestedAt: number;
  /** The newest assistant message since the context was last measured, with `totals.tokens` up to it. */
  lastReply?: { position: number; tokens: number };
  /** The latest change of view or model. `unasked`: the caller may have had a model call under way. */
  reset: { position: number; served: boolean; unasked: boolean };
  viewChangedAt: number;
  /** The log position of the latest change to its context that no entry tells of. */
  alteredAt?: number;
  /** The newest few, oldest first. */
  served: ServedContext[];
  /** The log position at which a trimmed history was last its own context. */
  servedAsSentAt?: number;
  /** Set while the caller trims its history. */
  trim?: Trim;
  changing: ChangingMessage[];
  calibration: Calibration;
  /** Kept so that one request to another model does not cost what was learned. */
  formerCalibration?: { model: string; calibration: Calibration };
  pace: Pace;
  /** When the latest model call was made, as far as is known, and how long after the one before. */
  lastCall?: { at: number; idleMs: number };
  cache: ObservedCache;
  /** The log position of its newest assistant message. */
  newestReply: number;
  baseline: Baseline;
  work?: Work;
  /** A draft that is ready. */
  draft?: FinishedSummary;
  /** The task that a degraded summary overtook. Its result is still of use. */
  overtakenTaskId?: string;
  spare?: SpareSummary;
  lastFailure?: LastFailure;
}

/** What is kept of a redacted text, to find it in new input. */
export interface Redaction {
  length: number;
  salt: string;
  hash: string;
  /** A weak hash, which is cheap to work out at every offset of a string. */
  rolling: number;
}

/** All that a decision needs apart from the messages. Its size does not depend on the history. */
export interface SessionState {
  /** The number of events in the log. */
  version: number;
  formatVersion: number;
  createdAt: number;
  updatedAt: number;
  importing: boolean;
  entryCount: number;
  config: SessionConfig;
  threads: ThreadState[];
  /** The thread that routes without a history act on. */
  mainThreadId: number;
  /** The log position of the newest message on any branch. */
  newestMessage: number;
  spending: Spending;
  /** The summaries that were taken back, as `sourceOf` names them. */
  undone?: number[];
  redactions?: Redaction[];
  /** When a redaction asked other commands to wait for it. */
  heldAt?: number;
  /** Positions of end events that hooks have yet to hear of. */
  notices: { positions: number[]; attempt: number; dueAt: number };
}

export const ROOT: Leaf = { id: null, position: 0, chain: "", depth: 0 };

export const leafAt = (logged: LoggedEntry | undefined): Leaf =>
  logged
    ? { id: logged.entry.id, position: logged.position, chain: logged.chain, depth: logged.depth }
    : ROOT;

export const threadWithId = ({ threads }: SessionState, id: number): ThreadState | undefined =>
  threads.find((thread) => thread.id === id);

export const mainThreadOf = (session: SessionState): ThreadState =>
  threadWithId(session, session.mainThreadId)!;

export const modelOf = (config: ThreadConfig): string | undefined => config.model ?? config.observedModel;

export const undosOf = ({ undone }: SessionState): number => undone?.length ?? 0;
