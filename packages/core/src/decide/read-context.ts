import type { Context, Warning } from "@turnfold/protocol";
import type { Failure } from "../log/events.ts";
import { undosOf } from "../log/state.ts";
import { messagesOf, render, renderOptionsOf } from "../view/render.ts";
import { isStopgap } from "../view/standing-compactions.ts";
import type { Decision } from "./decision.ts";
import { cannotFit } from "./end-compaction.ts";
import { servedAt } from "./report-usage.ts";
import { isOverLimit } from "./room.ts";
import type { Thread } from "./thread.ts";
import { mustWait, type Patience, type Wait, waitOf } from "./waiting.ts";

export type ContextFields = Omit<Context, "messages">;

/** `cannot_fit` is an answer and not thrown, so that the messages which do not fit are still stored. */
export type Served<Reply> = { context: Reply } | { failure: Failure };

/** `GET /context`. */
export function readContext(
  decision: Decision,
  { timeIsUp, waitedMs }: Patience,
): () => Wait | Served<Context> {
  const { trim } = decision.state;
  if (trim?.isShort) decision.record({ type: "trim_noted", trim: { ...trim, isShort: false } });
  return () => {
    if (mustWait(decision) && !timeIsUp) return waitOf(decision);
    const warnings = warningsOf(decision);
    if ("code" in warnings) return { failure: warnings };

    const { state, session, branch, format } = decision;
    // A context is known by its version, which must not be that of another thread's.
    const isTaken = session.threads.some((thread) => thread !== state && servedAt(thread, session.version));
    if (!state.reset.served || isTaken) decision.record({ type: "context_served" });
    const rendered = render(branch, format, renderOptionsOf(decision));
    const messages = messagesOf(state.config.leadingSystem?.value ?? branch.system, rendered);
    return {
      context: { messages, ...contextFieldsOf(decision, [...warnings, ...rendered.warnings], waitedMs) },
    };
  };
}

export function contextFieldsOf(thread: Thread, warnings: Warning[], waitedMs: number): ContextFields {
  const { config, leaf } = thread.state;
  const { compaction } = thread.branch;
  return {
    ...(config.system && { system: config.system.value }),
    tokens: thread.gauge.tokens,
    version: thread.session.version,
    branch: leaf.id ?? undefined,
    compacted: compaction !== undefined,
    degraded: compaction !== undefined && isStopgap(compaction),
    ...(thread.session.undone && { undos: undosOf(thread.session) }),
    overLimit: isOverLimit(thread) || mustWait(thread),
    waitedMs,
    warnings: config.cutsInput ? [...warnings, "provider_cuts_input"] : warnings,
  };
}

/** Why a context is served as it is. It cannot fit if it is over the limit for no reason that the caller chose. */
export function warningsOf(thread: Thread): Warning[] | Failure {
  const { settings, state } = thread;
  if (mustWait(thread)) return ["compaction_running"];
  if (settings.limit === null) return ["window_unknown"];
  if (!isOverLimit(thread)) return [];
  if (!settings.enabled) return ["compaction_off"];
  const { trigger } = state.machine.value;
  if (trigger === "paused" || (trigger === "stalled" && state.lastFailure?.code !== "cannot_fit"))
    return ["compaction_paused"];
  return cannotFit(thread);
}
