import type { LogEvent } from "@turnfold/core";

export const messagesIn = (events: LogEvent[]): unknown[] =>
  events.flatMap((event) =>
    event.type === "entry_appended" && event.entry.type === "message" ? [event.entry.message] : [],
  );

export const compactionsIn = (events: LogEvent[]) =>
  events.flatMap((event) =>
    event.type === "entry_appended" && event.entry.type === "compaction" ? [event] : [],
  );

/** What a log shows of compactions that were committed twice, out of turn or not at all. Empty if all is well. */
export function auditCompactions(events: LogEvent[]): string[] {
  const problems: string[] = [];
  let run: { id: string; entries: number } | undefined;
  let taskId: string | undefined;
  let keptFrom = 0;

  for (const [i, event] of events.entries()) {
    const report = (problem: string) => problems.push(`event ${i + 1}: ${problem}`);
    if (event.type === "draft_requested" || event.type === "task_requested") taskId = event.task.id;
    if (event.type === "draft_ready" && event.draft.taskId !== taskId)
      report("a draft answers an earlier task");
    if (event.type === "compaction_started") {
      if (run) report("a compaction starts inside another");
      run = { id: event.run.id, entries: 0 };
    }
    if (event.type === "entry_appended" && event.entry.type === "compaction") {
      if (!run || ++run.entries > 1) report("a compaction entry has no run of its own");
      if (event.keptFrom! <= keptFrom) report("a span is committed again");
      keptFrom = event.keptFrom!;
    }
    if (event.type === "compaction_ended") {
      if (event.run.id !== run?.id) report("a compaction ends that is not running");
      // These sessions always have a span to summarize, and a failed summary degrades, so every run must commit.
      if (event.outcome !== "committed" || run?.entries !== 1)
        report(`${event.outcome} with ${run?.entries} entries`);
      run = undefined;
    }
  }
  return run ? [...problems, "a compaction never ends"] : problems;
}
