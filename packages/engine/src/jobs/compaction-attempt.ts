import { type Cut, cutAtEntry, cutOnBranch, type FinishedSummary, type Thread } from "@turnfold/core";
import { messageOf } from "@turnfold/protocol";
import { filesOf, SummarizerError, writeCompaction } from "@turnfold/summarizer";
import { beforeCompactEvent } from "../hooks/before-compact-event.ts";
import type { HookCompaction } from "../hooks/hook-types.ts";
import { execute } from "../log/execute.ts";
import { type Attempt, callSummarizer, hookContextOf } from "./attempt.ts";
import { writeWithoutModel } from "./degrade-run.ts";

/** Asks the hook if a run needs its consent, writes the summary unless there is one, and delivers it. */
export async function runCompactionAttempt(attempt: Attempt): Promise<void> {
  const { reader, task, threadId } = attempt;
  const { runtime, ref } = reader;
  const thread = await reader.loadThread(threadId);
  const { run } = thread;
  if (!run && runtime.deps.hooks.forbidsDrafts) {
    await execute<"forgoDraft">(runtime, ref, { type: "forgoDraft", threadId, attempt: task });
    return;
  }

  const cut = cutOnBranch(thread, task.cut!) ?? task.cut!;
  if (run?.guarded && !run.hookAgreed && !(await askHook(attempt, thread, cut))) return;
  const finished = { ...(task.prepared ?? (await write(attempt, thread, cut))), taskId: task.id };
  await execute<"deliverSummary">(runtime, ref, {
    type: "deliverSummary",
    threadId,
    finished,
    spent: attempt.spent,
  });
}

async function write(attempt: Attempt, thread: Thread, cut: Cut): Promise<Omit<FinishedSummary, "taskId">> {
  const { reader } = attempt;
  if (thread.run?.provisional && thread.run.ceiling === undefined) {
    const written = await writeWithoutModel(reader, thread, cut);
    return { ...written, details: { ...written.details, provisional: true } };
  }
  const { summarizer } = reader.runtime;
  if (!summarizer) return writeWithoutModel(reader, thread, cut);
  return writeCompaction({
    thread,
    cut,
    loadPath: (query) => reader.loadPath(query),
    write: (request) => callSummarizer(attempt, summarizer, request),
  });
}

/** Answers whether a summary is still to be written. */
async function askHook(attempt: Attempt, thread: Thread, cut: Cut): Promise<boolean> {
  const { reader, task, threadId } = attempt;
  const { runtime, ref } = reader;
  if (!runtime.deps.hooks.beforeCompact) {
    throw new SummarizerError(
      "This worker lacks the session_before_compact hook. Give all processes the same config",
      { fatal: true },
    );
  }
  const event = await beforeCompactEvent(reader, thread, cut);
  const { cancel, compaction } = await runtime.hooks.beforeCompact(event, hookContextOf(attempt));
  const supplied = compaction && !cancel ? await hookSummary(attempt, thread, compaction) : undefined;
  const command = { type: "answerForHook", threadId, attempt: task, cancel, supplied } as const;
  return (await execute<"answerForHook">(runtime, ref, command)).answer;
}

async function hookSummary(
  { task }: Attempt,
  thread: Thread,
  supplied: HookCompaction,
): Promise<FinishedSummary> {
  try {
    const cut = cutAtEntry(thread, supplied.firstKeptEntryId);
    return {
      taskId: task.id,
      cut,
      summary: supplied.summary,
      tokensBefore: supplied.tokensBefore,
      details: {
        ...(await filesOf(thread, cut)),
        ...supplied.details,
        method: "hook",
        degraded: undefined,
        provisional: undefined,
      },
      durationMs: 0,
    };
  } catch (error) {
    throw new SummarizerError(
      `session_before_compact returned a cut that cannot be used: ${messageOf(error)}`,
      { fatal: true },
    );
  }
}
