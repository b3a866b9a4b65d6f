import { baselineAfter, NO_BASELINE } from "../cost/baseline.ts";
import { volatilePositions } from "../history/volatile.ts";
import type { Fact } from "../machine/session-machine.ts";
import { afterFact, INITIAL_MACHINE_STATE } from "../machine/step-machine.ts";
import { type Calibration, UNCALIBRATED } from "../tokens/calibration.ts";
import { INITIAL_PACE, withGrowth, withSummaryTime } from "../tokens/pace.ts";
import { summarizes } from "../view/standing-compactions.ts";
import { applyChanges, splitChanges } from "./config-changes.ts";
import type { ConfigChanges, EntryAppended, EventStamp, LogEvent } from "./events.ts";
import { lastFailureAfter } from "./last-failure-after.ts";
import { modelOf, ROOT, type ThreadState } from "./state.ts";
import { workAfter } from "./work-after.ts";

/** Enough for the requests that one thread has under way at once. */
const SERVED_CONTEXTS_KEPT = 4;

export const EMPTY_THREAD: ThreadState = {
  id: 0,
  lineage: 0,
  config: {},
  machine: INITIAL_MACHINE_STATE,
  leaf: ROOT,
  totals: { tokens: 0, systemTokens: 0, messageCount: 0, compactionId: null, degraded: false, keptFrom: 0 },
  extendedAt: 0,
  requestedAt: 0,
  reset: { position: 0, served: true, unasked: false },
  viewChangedAt: 0,
  served: [],
  changing: [],
  calibration: UNCALIBRATED,
  pace: INITIAL_PACE,
  cache: { misses: 0 },
  newestReply: 0,
  baseline: NO_BASELINE,
};

/** A thread's state after one of its events, which is at `position` in the log. */
export function evolveThread(
  thread: ThreadState,
  event: LogEvent,
  position: number,
  importing: boolean,
): ThreadState {
  // A fold starts and ends in one write, beside whatever is running.
  if ((event.type === "compaction_started" || event.type === "compaction_ended") && event.isFold)
    return thread;
  const fact = importing ? undefined : factOf(event);
  return {
    ...thread,
    ...changesOf(thread, event, position),
    baseline: baselineAfter(thread, event),
    work: workAfter(thread.work, event),
    lastFailure: lastFailureAfter(thread, event),
    machine: fact ? afterFact(thread.machine, fact) : thread.machine,
  };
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
    case "context_reset":
    case "overflow_joined":
    case "overflow_abandoned":
    case "attempt_started":
    case "attempt_failed":
    case "trigger_resumed":
    case "navigation_started":
    case "navigation_ended":
    case "draft_requested":
    case "draft_ready":
      return { type: event.type };
    default:
      return undefined;
  }
}

function changesOf(thread: ThreadState, event: LogEvent, position: number): Partial<ThreadState> | undefined {
  switch (event.type) {
    case "import_finished":
      return { pace: INITIAL_PACE, reset: { ...thread.reset, served: true } };
    case "configured":
      return reconfigured(thread, event.changes, position);
    case "entry_appended":
      return withEntry(thread, event, position);
    case "leaf_moved":
      return { leaf: event.leaf };
    case "context_reset":
      return {
        totals: event.totals,
        reset: { position, served: false, unasked: event.unasked ?? false },
        viewChangedAt: position,
        calibration: withoutAnchor(thread.calibration),
        formerCalibration: thread.formerCalibration && {
          ...thread.formerCalibration,
          calibration: withoutAnchor(thread.formerCalibration.calibration),
        },
        lastReply: undefined,
      };
    case "context_measured":
      return { totals: event.totals, lastReply: undefined };
    case "context_served":
      return withServed(thread, event, position);
    case "trim_noted":
      return { trim: event.trim };
    case "changes_noted":
      return { changing: event.changing };
    case "cache_observed":
      return { cache: event.cache };
    case "usage_reported":
      return { calibration: event.calibration };
    case "compaction_ended": {
      const task = thread.work?.task;
      return {
        overtakenTaskId: event.degraded ? (task?.deadline ? task.id : thread.overtakenTaskId) : undefined,
        spare: event.degraded ? thread.spare : undefined,
      };
    }
    case "draft_ready":
      return { draft: event.draft, pace: withSummaryTime(thread.pace, event.draft.durationMs) };
    case "compaction_started":
    case "draft_dropped":
      return { draft: undefined };
    case "spare_summary_kept":
      return { spare: event.spare, overtakenTaskId: undefined };
    case "text_redacted": {
      const reset = { type: "context_reset", totals: thread.totals, unasked: true, at: event.at } as const;
      const altered = event.places > 0 && { ...changesOf(thread, reset, position), alteredAt: position };
      return { ...altered, overtakenTaskId: undefined };
    }
    case "summary_undone":
      return { spare: undefined, overtakenTaskId: undefined, alteredAt: position };
    default:
      return undefined;
  }
}

const withoutAnchor = (calibration: Calibration): Calibration => ({ ...calibration, anchor: undefined });

function reconfigured(thread: ThreadState, changes: ConfigChanges, position: number): Partial<ThreadState> {
  const config = applyChanges(thread.config, splitChanges(changes).thread);
  const [oldModel, newModel] = [modelOf(thread.config), modelOf(config)];
  if (oldModel === undefined || oldModel === newModel) return { config };
  // Another model counts tokens in another way. When a reply names it, that reply's usage is the new model's.
  const served = "observedModel" in changes && thread.reset.served;
  const former = thread.formerCalibration;
  return {
    config,
    calibration: former && former.model === newModel ? former.calibration : UNCALIBRATED,
    cache: EMPTY_THREAD.cache,
    formerCalibration: { model: oldModel, calibration: thread.calibration },
    lastReply: undefined,
    reset: { position, served, unasked: false },
  };
}

function withEntry(
  thread: ThreadState,
  event: EntryAppended & EventStamp,
  position: number,
): Partial<ThreadState> {
  const { entry, role, chain, depth, tokens } = event;
  const leaf = { id: entry.id, position, chain, depth };
  if (event.revises !== undefined) {
    const isVolatile = volatilePositions(thread).includes(event.revises);
    // A summary that is on hand, or on its way, may hold the old text.
    const staleSpare = thread.spare && summarizes(thread.spare, event.revises);
    return {
      leaf,
      spare: staleSpare ? undefined : thread.spare,
      overtakenTaskId: isVolatile && !event.withdrawsSummary ? thread.overtakenTaskId : undefined,
    };
  }
  if (!role) return { leaf };
  const field = depth === 0 ? "systemTokens" : "tokens";
  const totals = {
    ...thread.totals,
    [field]: thread.totals[field] + tokens,
    messageCount: thread.totals.messageCount + 1,
  };
  const lastReply = role === "assistant" ? { position, tokens: totals.tokens } : thread.lastReply;
  // A whole history brings a reply only with the next request, long after its call.
  const isNewReply = role === "assistant" && thread.lastReply?.position !== event.parent;
  const wasServed = (thread.served.at(-1)?.version ?? 0) > (thread.lastReply?.position ?? 0);
  const calledAt = isNewReply ? (event.calledAt ?? (wasServed ? undefined : event.at)) : undefined;
  const lastCall = calledAt === undefined ? thread.lastCall : callAt(thread, calledAt);
  return {
    leaf,
    totals,
    lastReply,
    lastCall,
    extendedAt: position,
    newestReply: role === "assistant" ? position : thread.newestReply,
    pace: withGrowth(thread.pace, tokens, event.at),
  };
}

function callAt({ lastCall }: ThreadState, at: number): ThreadState["lastCall"] {
  return lastCall && at <= lastCall.at ? lastCall : { at, idleMs: at - (lastCall?.at ?? at) };
}

function withServed(
  thread: ThreadState,
  { size, asSent, at }: Extract<LogEvent, { type: "context_served" }>,
  position: number,
): Partial<ThreadState> {
  const { reset, served, config } = thread;
  const newest = size && { ...size, version: position, model: modelOf(config) };
  return {
    reset: { ...reset, served: true },
    requestedAt: position,
    ...(size && { lastCall: callAt(thread, at) }),
    served: newest ? [...served, newest].slice(-SERVED_CONTEXTS_KEPT) : served,
    ...(asSent && { servedAsSentAt: position }),
  };
}
