import type { Entry, Message, MessageView } from "@turnfold/protocol";
import type { Format } from "../format.ts";
import { type CompactionEntry, isBranchSummary, isCompaction, isMessage } from "./entry-types.ts";

/** The message that an entry stands for. Labels, edits and unknown entries have none. */
export function messageOfEntry(entry: Entry, format: Format): Message | undefined {
  if (isMessage(entry)) return entry.message;
  const timestamp = Date.parse(entry.timestamp);
  if (isCompaction(entry)) {
    return format.summaryMessage({
      kind: "compaction",
      text: summaryText(entry),
      timestamp,
      tokensBefore: entry.tokensBefore,
      firstKeptEntryId: entry.firstKeptEntryId,
    });
  }
  if (isBranchSummary(entry) && entry.summary) {
    return format.summaryMessage({ kind: "branch", text: entry.summary, timestamp, fromId: entry.fromId });
  }
  if (entry.type !== "custom_message") return undefined;
  const { customType, content, display, details } = entry;
  return { role: "custom", customType, content: content ?? [], display, details, timestamp };
}

export function summaryText({
  summary,
  recallHandle,
}: Pick<CompactionEntry, "summary" | "recallHandle">): string {
  return recallHandle
    ? `${summary}\n\nTo look up the summarized messages, give the recall tool the handle "${recallHandle}".`
    : summary;
}

/** The view by which the rules treat an entry. A summary is a note, also where it is sent as a user message. */
export function viewOfEntry(entry: Entry, format: Format): MessageView | undefined {
  if (isCompaction(entry) || (isBranchSummary(entry) && entry.summary)) {
    return { role: "note", parts: [{ type: "text", text: entry.summary }] };
  }
  const message = messageOfEntry(entry, format);
  return message && format.view(message);
}
