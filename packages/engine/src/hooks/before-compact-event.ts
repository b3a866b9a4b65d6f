import { type Cut, splitAtCut, type Thread } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import { filesOf, spanMessagesOf, splitTurn } from "@turnfold/summarizer";
import type { SessionReader } from "../log/session-reader.ts";
import type { HookEvents } from "./hook-types.ts";

export async function beforeCompactEvent(
  reader: SessionReader,
  thread: Thread,
  cut: Cut,
): Promise<HookEvents["session_before_compact"]> {
  const { branch, format, settings, gauge, state } = thread;
  const { reason, customInstructions, ceiling } = thread.run!;

  const { span, kept } = splitAtCut(branch.messages, cut);
  const [firstKept] = await spanMessagesOf(
    kept.filter(({ logged }) => logged.position >= cut.keptFrom),
    format,
  );
  const { history, turnPrefix } = splitTurn(await spanMessagesOf(span, format), firstKept);
  const messageById = new Map(span.map((stored) => [stored.logged.entry.id, stored.whole]));
  const messagesOf = (part: typeof history): Message[] =>
    part.map(({ entryId }) => messageById.get(entryId)!);
  const files = await filesOf(thread, cut);

  return {
    preparation: {
      firstKeptEntryId: cut.firstKeptEntryId,
      messagesToSummarize: messagesOf(history),
      turnPrefixMessages: messagesOf(turnPrefix),
      isSplitTurn: turnPrefix.length > 0,
      tokensBefore: gauge.tokens,
      previousSummary: branch.compaction?.entry.summary,
      fileOps: { read: new Set(files.readFiles), written: new Set(), edited: new Set(files.modifiedFiles) },
      settings: {
        enabled: settings.enabled,
        reserveTokens: settings.reserveTokens,
        keepRecentTokens: settings.keepRecentTokens,
      },
    },
    branchEntries: (await reader.loadPath({ leaf: state.leaf.position, isBase: () => false })).map(
      (logged) => logged.entry,
    ),
    customInstructions,
    reason,
    willRetry: ceiling !== undefined,
  };
}
