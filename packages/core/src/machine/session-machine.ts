import type { Reason } from "@turnfold/protocol";
import { and, assign, not, setup, stateIn } from "xstate";

export type CompactionOutcome = "committed" | "shortened" | "cancelled" | "aborted" | "failed";

/** Questions. They change no state: the machine answers each with a verdict, or ignores it. */
export type Question =
  | { type: "append" }
  | { type: "check"; pressure: "near" | "over" }
  | { type: "compact" }
  | { type: "fold" }
  | { type: "overflow"; stale: boolean }
  | { type: "navigate" }
  | { type: "abort" }
  | { type: "resume" }
  | { type: "deliver"; hookAgreed: boolean }
  | { type: "failAttempt"; retryable: boolean; hookAgreed: boolean }
  | { type: "expireWait"; hookAgreed: boolean };

/** What the log says has happened. Only facts change state, so a replay never decides anything again. */
export type Fact =
  | { type: "message_appended"; fromUser: boolean }
  | { type: "configured" }
  | { type: "leaf_moved" }
  | { type: "context_reset" }
  | { type: "compaction_started"; reason: Reason }
  | { type: "overflow_joined" }
  | { type: "overflow_abandoned" }
  | { type: "attempt_started" }
  | { type: "attempt_failed" }
  | { type: "compaction_ended"; outcome: CompactionOutcome; willRetry: boolean }
  | { type: "trigger_resumed" }
  | { type: "navigation_started" }
  | { type: "navigation_ended" }
  | { type: "draft_requested" }
  | { type: "draft_ready" }
  | { type: "draft_dropped"; failed: boolean };

export interface MachineContext {
  manual: boolean;
  /** Overflows since the last message. */
  overflows: 0 | 1 | 2;
}

const VERDICTS = [
  "accept",
  "refuseBusy",
  "start",
  "startDraft",
  "shrinkHarder",
  "join",
  "retryTurn",
  "giveUp",
  "commit",
  "askHook",
  "keepDraft",
  "dropDraft",
  "retry",
  "degrade",
  "failCompaction",
  "failNavigation",
  "abortCompaction",
  "abortNavigation",
] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A verdict is a named action that is never run: the caller reads it from `transition`'s result. */
const verdictActions = Object.fromEntries(VERDICTS.map((name) => [name, () => {}])) as Record<
  Verdict,
  () => void
>;

const machineSetup = setup({
  types: { context: {} as MachineContext, events: {} as Question | Fact },
  actions: {
    ...verdictActions,
    noteManual: assign({ manual: ({ event }) => "reason" in event && event.reason === "manual" }),
    clearManual: assign({ manual: false }),
    countOverflow: assign({
      overflows: ({ context, event }) => {
        if ("reason" in event && event.reason !== "overflow") return context.overflows;
        return context.overflows === 0 ? 1 : 2;
      },
    }),
    clearOverflows: assign({ overflows: 0 }),
  },
  guards: {
    armed: stateIn({ trigger: "armed" }),
    noDraft: stateIn({ draft: "none" }),
    drafting: stateIn({ draft: "preparing" }),
    overLimit: ({ event }) => "pressure" in event && event.pressure === "over",
    stale: ({ event }) => "stale" in event && event.stale,

    retryable: ({ event }) => "retryable" in event && event.retryable,
    hookAgreed: ({ event }) => "hookAgreed" in event && event.hookAgreed,
    willRetry: ({ event }) => "willRetry" in event && event.willRetry,
    fromUser: ({ event }) => "fromUser" in event && event.fromUser,
    draftFailed: ({ event }) => "failed" in event && event.failed,
    cancelledByHook: ({ event }) => "outcome" in event && event.outcome === "cancelled",
    automaticRunStopped: ({ context, event }) =>
      !context.manual && "outcome" in event && event.outcome === "aborted",
    automaticRunFailed: ({ context, event }) =>
      !context.manual && "outcome" in event && event.outcome === "failed",
    manual: ({ context }) => context.manual,
    firstOverflow: ({ context }) => context.overflows === 0,
    secondOverflow: ({ context }) => context.overflows === 1,
  },
});

/** Shared by `idle` and `retrying.turn`. */
const free = machineSetup.createStateConfig({
  on: {
    append: { actions: "accept" },
    compact: { actions: "start" },
    navigate: { actions: "accept" },
    fold: { guard: "armed", actions: "accept" },

    check: [
      { guard: and(["armed", "overLimit"]), actions: "start" },
      { guard: and(["armed", "noDraft"]), actions: "startDraft" },
    ],
    overflow: [
      { guard: "stale", actions: "retryTurn" },
      { guard: "firstOverflow", actions: "start" },
      { guard: "secondOverflow", actions: "shrinkHarder" },
      { actions: "giveUp" },
    ],
    deliver: { guard: "drafting", actions: "keepDraft" },
    failAttempt: [
      { guard: and(["drafting", "retryable"]), actions: "retry" },
      { guard: "drafting", actions: "dropDraft" },
    ],
    compaction_started: { target: "#compacting", actions: ["noteManual", "countOverflow"] },
    navigation_started: "#branching",
  },
});

/** Shared by `compacting` and `retrying.summary`. */
const running = machineSetup.createStateConfig({
  on: {
    append: { actions: "accept" },
    compact: { actions: "refuseBusy" },
    navigate: { actions: "refuseBusy" },

    overflow: [{ guard: "stale", actions: "retryTurn" }, { actions: "join" }],
    abort: { actions: "abortCompaction" },
    deliver: [{ guard: "hookAgreed", actions: "commit" }, { actions: "askHook" }],
    failAttempt: [
      { guard: "retryable", actions: "retry" },
      { guard: and([not("manual"), "hookAgreed"]), actions: "degrade" },
      { actions: "failCompaction" },
    ],
    expireWait: { guard: and([not("manual"), "hookAgreed"]), actions: "degrade" },
    overflow_joined: { guard: "firstOverflow", actions: "countOverflow" },
    compaction_ended: [
      { guard: "willRetry", target: "#turn", actions: "clearManual" },
      { target: "#idle", actions: "clearManual" },
    ],
  },
});

/** Shared by `paused` and `stalled`. */
const resumable = machineSetup.createStateConfig({
  on: { resume: { actions: "accept" }, trigger_resumed: "#armed" },
});

export const sessionMachine = machineSetup.createMachine({
  id: "session",
  type: "parallel",
  context: { manual: false, overflows: 0 },
  states: {
    run: {
      initial: "idle",
      on: { message_appended: { actions: "clearOverflows" }, leaf_moved: { actions: "clearOverflows" } },
      states: {
        idle: { id: "idle", ...free },
        compacting: { id: "compacting", on: { ...running.on, attempt_failed: "retrying.summary" } },
        retrying: {
          initial: "summary",
          states: {
            summary: { on: { ...running.on, attempt_started: "#compacting" } },
            turn: {
              id: "turn",
              ...free,
              on: {
                ...free.on,
                message_appended: { target: "#idle", actions: "clearOverflows" },
                leaf_moved: { target: "#idle", actions: "clearOverflows" },
                overflow_abandoned: "#idle",
              },
            },
          },
        },
        branching: {
          id: "branching",
          on: {
            append: { actions: "refuseBusy" },
            compact: { actions: "refuseBusy" },
            navigate: { actions: "refuseBusy" },

            overflow: { actions: "refuseBusy" },
            abort: { actions: "abortNavigation" },
            deliver: { actions: "commit" },
            failAttempt: [{ guard: "retryable", actions: "retry" }, { actions: "failNavigation" }],
            navigation_ended: "idle",
          },
        },
      },
    },
    draft: {
      initial: "none",
      states: {
        none: { on: { draft_requested: "preparing" } },
        preparing: {
          on: {
            draft_ready: "ready",
            draft_dropped: [{ guard: "draftFailed", target: "failed" }, { target: "none" }],
            compaction_started: "none",
          },
        },
        ready: { on: { draft_dropped: "none", compaction_started: "none" } },
        // Without this state, each append would request the draft that has just failed.
        failed: { on: { compaction_started: "none", context_reset: "none" } },
      },
    },
    trigger: {
      initial: "armed",
      states: {
        armed: {
          id: "armed",
          on: {
            compaction_ended: [
              { guard: "cancelledByHook", target: "paused" },
              { guard: "automaticRunStopped", target: "paused" },
              { guard: "automaticRunFailed", target: "stalled" },
            ],
          },
        },
        paused: { on: { ...resumable.on, message_appended: { guard: "fromUser", target: "armed" } } },
        // The same run would fail again, so it waits for any change.
        stalled: {
          on: { ...resumable.on, message_appended: "armed", configured: "armed", leaf_moved: "armed" },
        },
      },
    },
  },
});
