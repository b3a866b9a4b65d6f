import type { LogEvent } from "./events.ts";
import type { Work } from "./work.ts";

/** What a thread has running after one of its events. */
export function workAfter(work: Work | undefined, event: LogEvent): Work | undefined {
  switch (event.type) {
    case "draft_requested":
      return { kind: "draft", task: event.task };
    case "compaction_started":
      // A draft that is being written becomes the compaction's task.
      return { kind: "compaction", ...event.run, task: work?.task };
    case "navigation_started":
      // A move that needs no job ends in the same write, and leaves a draft running.
      return work ?? { kind: "navigation", ...event.navigation };
    case "draft_ready":
    case "draft_dropped":
      return work?.kind === "draft" ? undefined : work;
    case "compaction_ended":
    case "navigation_ended":
      return work?.kind === "draft" ? work : undefined;
    default:
      return work && progressed(work, event);
  }
}

function progressed(work: Work, event: LogEvent): Work {
  const task = work.task!;
  switch (event.type) {
    case "task_requested":
      return { ...work, task: event.task, ...(work.kind === "compaction" && { rounds: work.rounds + 1 }) };
    case "attempt_started":
      return {
        ...work,
        task: { ...task, deadline: event.deadline },
        ...(work.kind === "compaction" && { guarded: work.guarded || event.guarded }),
      };
    case "attempt_failed":
      return {
        ...work,
        task: { ...task, attempt: task.attempt + 1, dueAt: event.at + event.delayMs, deadline: undefined },
      };
    case "text_redacted":
      // A running attempt has read the text. The new id fences its result, and the attempt is made again.
      return { ...work, task: { ...task, id: `${task.id}r`, deadline: undefined } };
    case "overflow_joined":
      return work.kind === "compaction" ? { ...work, ceiling: event.ceiling } : work;
    case "hook_agreed":
      return work.kind === "compaction" ? { ...work, hookAgreed: true } : work;
    default:
      return work;
  }
}
