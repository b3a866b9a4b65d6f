import { type Candidate, commitSummary, type Cut, type Decision, planCut } from "@turnfold/core";
import { createExtractiveSummarizer } from "@turnfold/summarizer";
import type { SessionReader } from "../log/session-reader.ts";
import type { Transaction } from "../log/transact.ts";
import { writeCandidate } from "./write-candidate.ts";

/** A summary that needs no model and no worker. */
export function writeExtractively(
  reader: SessionReader,
  decision: Decision,
  cut: Cut,
): Promise<Omit<Candidate, "taskId">> {
  return writeCandidate(reader, decision, cut, {
    write: (request) => createExtractiveSummarizer(decision.world.countText).summarize(request),
    buildsOnDegraded: true,
  });
}

/** Ends the running compaction with an extractive summary, in this write. */
export async function degrade(transaction: Transaction, degradedBecause: string): Promise<void> {
  const decision = await transaction.withPath();
  const task = decision.state.task!;
  // Cut afresh, since messages have come in, but not before the task's cut: its late result must stay of use.
  const fresh = planCut(decision);
  const cut = fresh && fresh.keptFrom > task.cut!.keptFrom ? fresh : task.cut!;
  const candidate = await writeExtractively(transaction.reader, decision, cut);
  commitSummary(decision, {
    ...candidate,
    taskId: task.id,
    details: { ...candidate.details, degraded: true, degradedBecause },
  });
}
