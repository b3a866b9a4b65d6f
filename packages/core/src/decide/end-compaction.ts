import type { CompactionEnded, Failure } from "../log/events.ts";
import type { Decision } from "./decision.ts";
import { targetOf } from "./plan-cut.ts";

type Ending = Pick<
  CompactionEnded,
  "outcome" | "entryPosition" | "degraded" | "draftHit" | "fromHook" | "failure"
>;

export function endCompaction(decision: Decision, ending: Ending): void {
  const { id, reason, startedAt, ceiling } = decision.state.run!;
  const shrank = ending.outcome === "committed" || ending.outcome === "shortened";
  decision.record({
    type: "compaction_ended",
    run: { id, reason, startedAt },
    ...ending,
    willRetry: shrank && ceiling !== undefined,
    notify: decision.world.hooks.afterCompact && ending.outcome !== "shortened",
  });
}

/** Names why no compaction can bring the context under its target. */
export function cannotFit(decision: Decision): Failure {
  const { fixed, tokens } = decision.gauge;
  const target = targetOf(decision);
  const message =
    fixed >= target
      ? `The system prompt and tool definitions alone take ${fixed} tokens, and the limit is ${target}`
      : `The context has ${tokens} tokens and the limit is ${target}. The system prompt and tool definitions take ` +
        `${fixed}, and the newest messages cannot be shortened enough to fit beside them`;
  return { code: "cannot_fit", message };
}

/** Whether the run is past `session_before_compact`, or has no such hook to pass. */
export function hookAgreed({ state: { run }, world }: Decision): boolean {
  return run?.hookAgreed === true || !(run?.guarded || world.hooks.beforeCompact);
}
