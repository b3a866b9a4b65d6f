import type { BranchSummary, Navigation } from "@turnfold/core";
import { writeBranchSummary } from "@turnfold/summarizer";
import { execute } from "../log/execute.ts";
import { abandonedBranch } from "../reads/abandoned-branch.ts";
import { type Attempt, callSummarizer, hookContextOf } from "./attempt.ts";

/** Asks the hook, summarizes the branch that is being left if that was asked for, and moves. */
export async function runNavigationAttempt(attempt: Attempt, navigation: Navigation): Promise<void> {
  const { reader, task, threadId } = attempt;
  const { runtime, ref } = reader;
  const { targetId, destination, summarize, customInstructions, replaceInstructions, label } = navigation;
  const thread = await reader.loadThread(threadId);
  const { leaf } = thread.state;
  const { abandoned, commonAncestorId } = await abandonedBranch(reader, leaf.position, destination);
  const preparation = {
    targetId,
    oldLeafId: leaf.id,
    commonAncestorId,
    entriesToSummarize: abandoned.map((logged) => logged.entry),
    userWantsSummary: summarize,
    customInstructions,
    replaceInstructions,
    label,
  };
  const answer = {
    ...preparation,
    ...(await runtime.hooks.beforeTree({ preparation }, hookContextOf(attempt))),
  };

  let summary: BranchSummary | undefined;
  if (summarize && !answer.cancel) {
    const { summarizer } = runtime;
    const instructions = {
      customInstructions: answer.customInstructions,
      replaceInstructions: answer.replaceInstructions,
    };
    summary = answer.summary
      ? { ...answer.summary, fromHook: true }
      : await writeBranchSummary(
          thread,
          abandoned,
          instructions,
          summarizer && ((request) => callSummarizer(attempt, summarizer, request)),
        );
  }
  const arrival = { summary, label: answer.label };
  await execute<"deliverNavigation">(runtime, ref, {
    type: "deliverNavigation",
    threadId,
    taskId: task.id,
    cancel: answer.cancel,
    arrival,
    spent: attempt.spent,
  });
}
