import type { CompactionEntryDraft, ContextEditEntryDraft } from "@earendil-works/pi-coding-agent";
import type { ContextPlan } from "@turnfold/protocol";
import { NO_SUMMARY, parseCompactionSummary } from "@turnfold/protocol/parse-compaction-summary";
import { sameValue } from "../../keeper/imprint.ts";
import type { PiHistory } from "./read-history.ts";

const EDITABLE_ROLES = new Set<unknown>(["user", "assistant", "toolResult", "custom"]);
const AUTHOR = "turnfold";

export type PiCompaction = CompactionEntryDraft & { firstKeptEntryId: string };

/**
 * The entry that gives Pi the plan's summary and cut, if Pi is to change its own. It names Pi's own entry as the
 * first kept: given any other id, Pi keeps nothing.
 */
export function newCompaction(history: PiHistory, plan: ContextPlan | undefined): PiCompaction | undefined {
  if (!plan) return undefined;
  const planned = plan.summaryMessage?.summary;
  const [summary, keepFrom] =
    typeof planned === "string" ? [textAhead(history, plan) + planned, plan.keepFrom] : [NO_SUMMARY, 0];
  const firstKeptEntryId = history.entryIds[keepFrom];
  if (!firstKeptEntryId || !replacesSummary(history, plan, summary, keepFrom)) return undefined;
  const { readFiles, modifiedFiles } = parseCompactionSummary(summary);
  return {
    type: "compaction",
    summary,
    firstKeptEntryId,
    details: { readFiles, modifiedFiles, writtenBy: AUTHOR },
  };
}

/** Pi can keep no message before its cut, so the text of those that the summary leaves out opens the summary. */
function textAhead({ messages }: PiHistory, { ahead = [] }: ContextPlan): string {
  const texts = ahead.flatMap((index) => {
    const { content } = messages[index] as { content?: string | Array<{ text?: string }> };
    return typeof content === "string" ? content : (content ?? []).flatMap(({ text }) => text ?? []);
  });
  return texts.map((text) => `${text}\n\n`).join("");
}

function replacesSummary(
  { compaction, keptFrom, summaryIsStale }: PiHistory,
  { overLimit, undos }: ContextPlan,
  summary: string,
  keepFrom: number,
): boolean {
  if (keepFrom > keptFrom) return true;
  if (keepFrom === keptFrom) return summary === NO_SUMMARY ? summaryIsStale : summary !== compaction?.summary;
  // The cut moves back, which is safe only if the longer context fits.
  if (overLimit) return false;
  // A summary that Pi wrote during an outage stands, as does one that a new or expired session knows nothing of.
  const isOurs = (compaction?.details as { writtenBy?: unknown } | null | undefined)?.writtenBy === AUTHOR;
  return summaryIsStale || (isOurs && (summary !== NO_SUMMARY || undos !== undefined));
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
