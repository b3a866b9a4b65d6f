import { type Cut, cutOnBranch, type FinishedSummary, planCut, type Thread } from "@turnfold/core";
import { writeCompactionWithoutModel } from "@turnfold/summarizer";
import { execute } from "../log/execute.ts";
import type { SessionReader } from "../log/session-reader.ts";

/** A summary that needs no model and no worker. */
export function writeWithoutModel(
  reader: SessionReader,
  thread: Thread,
  cut: Cut,
): Promise<Omit<FinishedSummary, "taskId">> {
  return writeCompactionWithoutModel({ thread, cut, loadPath: (query) => reader.loadPath(query) });
}

/** Ends a thread's compaction with such a summary, unless it has ended meanwhile. */
export async function degradeRun(
  reader: SessionReader,
  threadId: number,
  degradedBecause: string,
): Promise<void> {
  const thread = await reader.loadThread(threadId);
  const task = thread.task!;
  // Cut afresh, since messages have come in, but not before the task's cut: its late result must stay of use.
  const [fresh, planned] = [planCut(thread), cutOnBranch(thread, task.cut!) ?? task.cut!];
  const written = await writeWithoutModel(
    reader,
    thread,
    fresh && fresh.keptFrom > planned.keptFrom ? fresh : planned,
  );
  const finished = {
    ...written,
    taskId: task.id,
    details: { ...written.details, degraded: true, degradedBecause },
  };
  await execute<"degrade">(reader.runtime, reader.ref, { type: "degrade", threadId, finished });
}
