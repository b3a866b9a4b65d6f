import {
  type Candidate,
  cutAtEntry,
  type Decision,
  deliverSummary,
  dropDraft,
  endCompaction,
  isCurrentAttempt,
} from "@turnfold/core";
import { messageOf } from "@turnfold/protocol";
import { SummarizerError } from "@turnfold/summarizer";
import { beforeCompactEvent } from "../hooks/before-compact-event.ts";
import type { HookCompaction } from "../hooks/hook-types.ts";
import { type Transaction, transact } from "../log/transact.ts";
import { filesOf } from "../summaries/summary-details.ts";
import { writeCandidate } from "../summaries/write-candidate.ts";
import { type Attempt, callSummarizer, hookContextOf } from "./attempt.ts";

/** Asks the hook if a run needs its consent, writes the summary unless there is one, and delivers it. */
export async function runCompactionAttempt(attempt: Attempt): Promise<void> {
  const { reader, task } = attempt;
  const {
    runtime,
    state: { run },
  } = reader;
  const { beforeCompact, forbidsDrafts } = runtime.world.hooks;
  if (!run && forbidsDrafts) {
    await ifCurrent(attempt, (decision) => dropDraft(decision, "failed"));
    return;
  }

  const inspected = await reader.inspect();
  if (run?.guarded && !run.hookAgreed) {
    if (!beforeCompact) {
      throw new SummarizerError(
        "This worker lacks the session_before_compact hook. Give all processes the same config",
        { fatal: true },
      );
    }
    const answer = await runtime.hooks.beforeCompact(
      await beforeCompactEvent(reader, inspected),
      hookContextOf(attempt),
    );
    if (answer.cancel) {
      await ifCurrent(attempt, (decision) => endCompaction(decision, { outcome: "cancelled" }));
      return;
    }
    const supplied = answer.compaction && (await hookCandidate(attempt, inspected, answer.compaction));
    const stillCurrent = await ifCurrent(attempt, (decision) => {
      decision.record({ type: "hook_agreed" });
      if (supplied) deliverSummary(decision, supplied);
    });
    if (supplied || !stillCurrent) return;
  }

  const candidate =
    task.prepared ??
    (await writeCandidate(reader, inspected, task.cut!, {
      write: (request) => callSummarizer(attempt, request),
    }));
  await decideOn(attempt, (decision) => deliverSummary(decision, { ...candidate, taskId: task.id }));
}

function decideOn<Result>({ reader }: Attempt, rule: (decision: Decision) => Result): Promise<Result> {
  return transact(reader.runtime, reader.ref, async (transaction: Transaction) => {
    const result = rule(await transaction.withPath());
    await transaction.settle();
    return result;
  });
}

function ifCurrent(attempt: Attempt, rule: (decision: Decision) => void): Promise<boolean> {
  return decideOn(attempt, (decision) => {
    const current = isCurrentAttempt(decision.state, attempt.task);
    if (current) rule(decision);
    return current;
  });
}

async function hookCandidate(
  { task }: Attempt,
  inspected: Decision,
  supplied: HookCompaction,
): Promise<Candidate> {
  try {
    const cut = cutAtEntry(inspected, supplied.firstKeptEntryId);
    return {
      taskId: task.id,
      cut,
      summary: supplied.summary,
      tokensBefore: supplied.tokensBefore,
      details: {
        ...(await filesOf(inspected, cut)),
        ...supplied.details,
        method: "hook",
        degraded: undefined,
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
