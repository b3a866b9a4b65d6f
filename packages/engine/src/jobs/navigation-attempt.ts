import {
  endNavigation,
  finishNavigation,
  projectPath,
  type BranchSummary,
  type Decision,
  type LoggedEntry,
} from "@turnfold/core";
import { composeSummary } from "@turnfold/summarizer";
import { transact } from "../log/transact.ts";
import { abandonedBranch } from "../reads/abandoned-branch.ts";
import { collectFiles, summaryDetails } from "../summaries/summary-details.ts";
import { lengthsFor, spanOf } from "../summaries/summary-request.ts";
import { type Attempt, callSummarizer, hookContextOf } from "./attempt.ts";

/** Asks the hook, summarizes the branch that is being left if that was asked for, and moves. */
export async function runNavigationAttempt(attempt: Attempt): Promise<void> {
  const { reader, task } = attempt;
  const { runtime, ref, state } = reader;
  const { targetId, destination, summarize, customInstructions, replaceInstructions, label } =
    state.navigation!;
  const { abandoned, commonAncestorId } = await abandonedBranch(reader, destination);

  const preparation = {
    targetId,
    oldLeafId: state.leaf.id,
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
    summary = answer.summary
      ? { ...answer.summary, fromHook: true }
      : await summarizeBranch(attempt, await reader.inspect(), abandoned, answer);
  }

  const path = await reader.pathTo(destination);
  await transact(runtime, ref, async (transaction) => {
    const { decision } = transaction;
    // The fence: an aborted navigation has no task, and nothing else can change a session that is branching.
    if (
      decision.state.task?.id !== task.id ||
      decision.ask({ type: "deliver", hookAgreed: true }) !== "commit"
    )
      return;
    if (answer.cancel) endNavigation(decision, { outcome: "cancelled" });
    else finishNavigation(decision, path, { summary, label: answer.label });
    await transaction.settle();
  });
}

async function summarizeBranch(
  attempt: Attempt,
  inspected: Decision,
  abandoned: readonly LoggedEntry[],
  { customInstructions, replaceInstructions }: { customInstructions?: string; replaceInstructions?: boolean },
): Promise<BranchSummary | undefined> {
  const { format, budget, world } = inspected;
  const items = projectPath(abandoned, format);
  const history = await spanOf(items, format);
  if (history.length === 0) return undefined;

  const lengths = lengthsFor(budget.summaryTokens, items);
  const written = await callSummarizer(attempt, {
    kind: "branch",
    history,
    turnPrefix: [],
    customInstructions,
    replaceInstructions,
    ...lengths,
  });
  const files = await collectFiles(inspected, undefined, items);
  return {
    summary: composeSummary({
      body: written.body,
      files,
      kept: [],
      maxTokens: budget.summaryTokens,
      countText: world.countText,
    }),
    details: summaryDetails(written, files),
    ...(written.usage && { usage: written.usage }),
  };
}
