import type { Fact } from "../machine/session-machine.ts";
import { afterFact, INITIAL_MACHINE_STATE } from "../machine/step-machine.ts";
import { UNCALIBRATED } from "../tokens/calibration.ts";
import { INITIAL_PACE, withGrowth, withSummaryTime } from "../tokens/pace.ts";
import type { EntryAppended, LogEvent } from "./events.ts";
import type { Leaf, SessionConfig, SessionState } from "./state.ts";

export const ROOT: Leaf = { id: null, position: 0, chain: "", depth: 0 };

export const EMPTY_STATE: SessionState = {
  version: 0,
  createdAt: 0,
  updatedAt: 0,
  importing: false,
  entryCount: 0,
  config: {},
  machine: INITIAL_MACHINE_STATE,
  leaf: ROOT,
  leafIsNewest: true,
  totals: { tokens: 0, systemTokens: 0, messageCount: 0, compactionId: null, degraded: false, keptFrom: 0 },
  reset: { position: 0, served: true, unasked: false },
  calibration: UNCALIBRATED,
  pace: INITIAL_PACE,
  notices: { positions: [], attempt: 1, dueAt: 0 },
};

/** The state after one more event. */
export function evolve(state: SessionState, event: LogEvent): SessionState {
  const version = state.version + 1;
  const fact = state.importing ? undefined : factOf(event);
  const machine = fact ? afterFact(state.machine, fact) : state.machine;
  return { ...state, ...changesOf(state, event, version), version, machine, updatedAt: event.at };
}

function factOf(event: LogEvent): Fact | undefined {
  switch (event.type) {
    case "entry_appended":
      return event.role && { type: "message_appended", fromUser: event.role === "user" };
    case "compaction_started":
      return { type: event.type, reason: event.run.reason };
    case "compaction_ended":
      return { type: event.type, outcome: event.outcome, willRetry: event.willRetry };
    case "draft_dropped":
      return { type: event.type, failed: event.why === "failed" };
    case "configured":
    case "leaf_moved":
    case "overflow_joined":
    case "overflow_abandoned":
    case "attempt_started":
    case "attempt_failed":
    case "navigation_started":
    case "navigation_ended":
    case "draft_requested":
    case "draft_ready":
      return { type: event.type };
    default:
      return undefined;
  }
}

function changesOf(state: SessionState, event: LogEvent, position: number): Partial<SessionState> {
  const { run, task } = state;
  switch (event.type) {
    case "session_created":
      return { createdAt: event.at, importing: event.importedHeader !== undefined };
    case "import_finished":
      return { importing: false, pace: INITIAL_PACE, reset: { ...state.reset, served: true } };
    case "configured":
      return reconfigured(state, event.changes, position);
    case "entry_appended":
      return withEntry(state, event, position);
    case "leaf_moved":
      return { leaf: event.leaf, leafIsNewest: false };
    case "context_reset":
      return {
        totals: event.totals,
        reset: { position, served: false, unasked: event.unasked ?? false },
        calibration: { ...state.calibration, anchor: undefined },
        lastReply: undefined,
      };
    case "context_served":
      return { reset: { ...state.reset, served: true } };
    case "usage_reported":
      return { calibration: event.calibration };
    case "compaction_started":
      return { run: event.run, draft: undefined, lastFailure: undefined };
    case "overflow_joined":
      return { run: run && { ...run, ceiling: event.ceiling } };
    case "hook_agreed":
      return { run: run && { ...run, hookAgreed: true } };
    case "compaction_ended":
      return {
        run: undefined,
        task: undefined,
        overtakenTaskId: event.degraded ? (task?.deadline ? task.id : state.overtakenTaskId) : undefined,
        spare: event.degraded ? state.spare : undefined,
        lastFailure: event.failure,
        notices: withNotice(state, event, position),
      };
    case "navigation_started":
      return { navigation: event.navigation };
    case "navigation_ended":
      return { navigation: undefined, task: task?.cut && task, notices: withNotice(state, event, position) };
    case "draft_requested":
      return { task: event.task };
    case "task_requested":
      return { task: event.task, run: run && { ...run, rounds: run.rounds + 1 } };
    case "draft_ready":
      return {
        task: undefined,
        draft: event.candidate,
        pace: withSummaryTime(state.pace, event.candidate.durationMs),
      };
    case "draft_dropped":
      return { task: task?.id === event.taskId ? undefined : task, draft: undefined };
    case "attempt_started":
      return {
        task: task && { ...task, deadline: event.deadline },
        run: run && { ...run, guarded: run.guarded || event.guarded },
      };
    case "attempt_failed":
      return {
        task: task && {
          ...task,
          attempt: task.attempt + 1,
          dueAt: event.at + event.delayMs,
          deadline: undefined,
        },
      };
    case "spare_summary_kept":
      return { spare: event.spare, overtakenTaskId: undefined };
    case "hooks_notified":
      return {
        notices: {
          positions: state.notices.positions.filter((due) => due > event.position),
          attempt: 1,
          dueAt: event.at,
        },
      };
    case "hooks_failed":
      return { notices: { ...state.notices, attempt: state.notices.attempt + 1, dueAt: event.retryAt } };
    case "overflow_abandoned":
    case "request_recorded":
      return {};
  }
}

export const modelOf = (config: SessionConfig): string | undefined => config.model ?? config.observedModel;

export function applyChanges(config: SessionConfig, changes: object): SessionConfig {
  return Object.fromEntries(Object.entries({ ...config, ...changes }).filter(([, value]) => value !== null));
}

function reconfigured(state: SessionState, changes: object, position: number): Partial<SessionState> {
  const config = applyChanges(state.config, changes);
  const oldModel = modelOf(state.config);
  if (oldModel === undefined || oldModel === modelOf(config)) return { config };
  // Another model counts tokens in another way. When a reply names it, that reply's usage is the new model's.
  const served = "observedModel" in changes && state.reset.served;
  return {
    config,
    calibration: UNCALIBRATED,
    lastReply: undefined,
    reset: { position, served, unasked: false },
  };
}

function withEntry(
  state: SessionState,
  event: EntryAppended & { at: number },
  position: number,
): Partial<SessionState> {
  const { entry, role, chain, depth, tokens } = event;
  const changes = {
    leaf: { id: entry.id, position, chain, depth },
    leafIsNewest: role !== undefined || state.leafIsNewest,
    entryCount: state.entryCount + 1,
  };
  if (!role) return changes;
  const field = depth === 0 ? "systemTokens" : "tokens";
  const totals = {
    ...state.totals,
    [field]: state.totals[field] + tokens,
    messageCount: state.totals.messageCount + 1,
  };
  const lastReply = role === "assistant" ? { position, tokens: totals.tokens } : state.lastReply;
  return { ...changes, totals, lastReply, pace: withGrowth(state.pace, tokens, event.at) };
}

function withNotice(
  state: SessionState,
  event: { at: number; notify?: boolean },
  position: number,
): SessionState["notices"] {
  const { notices } = state;
  if (!event.notify) return notices;
  return {
    ...notices,
    positions: [...notices.positions, position],
    dueAt: Math.max(notices.dueAt, event.at),
  };
}
