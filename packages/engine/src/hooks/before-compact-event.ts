import { type Decision, splitAtCut } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { filesOf } from "../summaries/summary-details.ts";
import { spanOf, splitTurn } from "../summaries/summary-request.ts";
import type { HookEvents } from "./hook-types.ts";

export async function beforeCompactEvent(
  reader: SessionReader,
  decision: Decision,
): Promise<HookEvents["session_before_compact"]> {
  const { window, format, budget, gauge, state } = decision;
  const { reason, customInstructions, ceiling } = state.run!;
  const cut = state.task!.cut!;
  const { span, kept } = splitAtCut(window.items, cut);
  const [firstKept] = await spanOf(kept, format);
  const { history, turnPrefix } = splitTurn(await spanOf(span, format), firstKept);
  const messageById = new Map(span.map((item) => [item.logged.entry.id, item.whole]));
  const messagesOf = (part: typeof history): Message[] =>
    part.map(({ entryId }) => messageById.get(entryId)!);
  const files = await filesOf(decision, cut);

  return {
    preparation: {
      firstKeptEntryId: cut.firstKeptEntryId,
      messagesToSummarize: messagesOf(history),
      turnPrefixMessages: messagesOf(turnPrefix),
      isSplitTurn: turnPrefix.length > 0,
      tokensBefore: gauge.tokens,
      previousSummary: window.compaction?.entry.summary,
      fileOps: { read: new Set(files.readFiles), written: new Set(), edited: new Set(files.modifiedFiles) },
      settings: {
        enabled: budget.enabled,
        reserveTokens: budget.reserveTokens,
        keepRecentTokens: budget.keepRecentTokens,
      },
    },
    branchEntries: (await reader.pathTo(state.leaf.position, () => false)).map((logged) => logged.entry),
    customInstructions,
    reason,
    willRetry: ceiling !== undefined,
  };
}
