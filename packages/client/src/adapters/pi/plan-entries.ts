import type { CompactionEntryDraft, ContextEditEntryDraft } from "@earendil-works/pi-coding-agent";
import { parseCompactionSummary } from "@turnfold/protocol/parse-compaction-summary";
import type { ContextPlan } from "@turnfold/protocol";
import { sameValue } from "../../keeper/imprint.ts";
import type { PiHistory } from "./read-history.ts";

const EDITABLE_ROLES = new Set<unknown>(["user", "assistant", "toolResult", "custom"]);

export type PiCompaction = CompactionEntryDraft & { firstKeptEntryId: string };

/** The plan's cut, if it is ahead of Pi's. It names Pi's own entry: given any other id, Pi keeps nothing. */
export function newCompaction(history: PiHistory, plan: ContextPlan | undefined): PiCompaction | undefined {
  const summary = plan?.summaryMessage?.summary;
  const firstKeptEntryId = plan && plan.keepFrom > history.keptFrom && history.entryIds[plan.keepFrom];
  if (typeof summary !== "string" || !firstKeptEntryId) return undefined;
  const { readFiles, modifiedFiles } = parseCompactionSummary(summary);
  return { type: "compaction", summary, firstKeptEntryId, details: { readFiles, modifiedFiles } };
}

/** The messages that the plan shortens. Its other replacements are repairs, which Pi makes by itself. */
export function newEdits(history: PiHistory, plan: ContextPlan | undefined): ContextEditEntryDraft[] {
  return (plan?.replacements ?? []).flatMap(({ index, messages }) => {
    const { role, content, toolCallId } = history.messages[index] ?? {};
    const targetId = history.entryIds[index];
    const revised = messages.find((message) => message.role === role && message.toolCallId === toolCallId);
    if (!targetId || !revised || !EDITABLE_ROLES.has(role) || sameValue(revised.content, content)) return [];
    const replacement = { content: revised.content } as ContextEditEntryDraft["replacement"];
    return [{ type: "context_edit", targetId, replacement }];
  });
}
