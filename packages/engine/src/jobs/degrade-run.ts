import {
  type Cut,
  cutOnBranch,
  type FinishedSummary,
  planCut,
  type Thread,
  threadWithId,
} from "@turnfold/core";
import { writeCompactionUnread, writeCompactionWithoutModel } from "@turnfold/summarizer";
import { execute } from "../log/execute.ts";
import type { SessionReader } from "../log/session-reader.ts";
import { isPassing, orGiveUp, reportFallback } from "./last-resort.ts";

/** A summary that needs no model and no worker. */
export function writeWithoutModel(
  reader: SessionReader,
  thread: Thread,
  cut: Cut,
): Promise<Omit<FinishedSummary, "taskId">> {
  return writeCompactionWithoutModel({ thread, cut, loadPath: (query) => reader.loadPath(query) });
}

/**
 * Ends a thread's compaction with such a summary, unless it has ended meanwhile. If that fails, the summary
 * reads no message, and if that fails too, so does the compaction. Each time that doing this has killed the
 * process, as `crashes` tells, it starts one step further down.
 */
export function degradeRun(
  reader: SessionReader,
  threadId: number,
  degradedBecause: string,
  crashes = 0,
): Promise<void> {
  const task = threadWithId(reader.state, threadId)!.work!.task!;
  return orGiveUp(reader, { threadId, taskId: task.id }, async () => {
    if (crashes > 1) throw new Error("Each process that wrote this session's degraded summary stopped");
    const thread = await reader.loadThread(threadId);
    // Cut afresh, since messages have come in, but not before the task's cut: its late result must stay of use.
    const [fresh, planned] = [planCut(thread), cutOnBranch(thread, task.cut!) ?? task.cut!];
    const cut = fresh && fresh.keptFrom > planned.keptFrom ? fresh : planned;
    const written =
      (crashes === 0 && (await tryWithoutModel(reader, thread, cut))) || writeCompactionUnread(thread, cut);
    const details = { ...written.details, degraded: true, degradedBecause };
    const finished = { ...written, taskId: task.id, details };
    await execute<"degrade">(reader.runtime, reader.ref, { type: "degrade", threadId, finished });
  });
}

async function tryWithoutModel(
  reader: SessionReader,
  thread: Thread,
  cut: Cut,
): Promise<Omit<FinishedSummary, "taskId"> | undefined> {
  try {
    return await writeWithoutModel(reader, thread, cut);
  } catch (error) {
    if (isPassing(error)) throw error;
    reportFallback(reader, "writing a degraded summary", error);
    return undefined;
  }
}
