import type { CompactionEnded, Failure } from "../log/events.ts";
import type { Decision } from "./decision.ts";
import { targetOf } from "./room.ts";
import type { Thread } from "./thread.ts";

type Ending = Pick<
  CompactionEnded,
  "outcome" | "entryPosition" | "degraded" | "draftHit" | "fromHook" | "failure"
>;

export function endCompaction(decision: Decision, ending: Ending): void {
  const { id, reason, startedAt, ceiling } = decision.run!;
  const shrank = ending.outcome === "committed" || ending.outcome === "shortened";
  decision.record({
    type: "compaction_ended",
    run: { id, reason, startedAt },
    ...ending,
    willRetry: shrank && ceiling !== undefined,
    notify: decision.deps.hooks.afterCompact && ending.outcome !== "shortened",
  });
}

/** Names why no compaction can bring the context under its target. */
export function cannotFit(thread: Thread): Failure {
  const { fixed, tokens } = thread.gauge;
  const target = targetOf(thread);
  const message =
    fixed >= target
      ? `The system prompt and tool definitions alone take ${fixed} tokens, and the limit is ${target}`
      : `The context has ${tokens} tokens and the limit is ${target}. The system prompt and tool definitions take ` +
        `${fixed}, and the newest messages cannot be shortened enough to fit beside them`;
  return { code: "cannot_fit", message };
}

/** Whether the run is past `session_before_compact`, or has no such hook to pass. */
export function hookAgreed({ run, deps }: Thread): boolean {
  return run?.hookAgreed === true || !(run?.guarded || deps.hooks.beforeCompact);
}

export const mayDegrade = (thread: Thread): boolean =>
  thread.ask({ type: "expireWait", hookAgreed: hookAgreed(thread) }) === "degrade";
