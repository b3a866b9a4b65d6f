import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Message } from "@turnfold/protocol";

export interface PiHistory {
  messages: Message[];
  /** Pi's entry id for each message. */
  entryIds: string[];
  /** The index of the first message that Pi's own context keeps. */
  keptFrom: number;
}

/** The branch's whole conversation, compacted parts included, with Pi's context edits applied. */
export function readHistory(branch: readonly SessionEntry[]): PiHistory {
  const edits = new Map(
    branch.flatMap((entry) =>
      entry.type === "context_edit" ? [[entry.targetId, entry.replacement] as const] : [],
    ),
  );
  const firstKeptEntryId = branch.findLast((entry) => entry.type === "compaction")?.firstKeptEntryId;
  const history: PiHistory = { messages: [], entryIds: [], keptFrom: 0 };
  for (const entry of branch) {
    if (entry.id === firstKeptEntryId) history.keptFrom = history.messages.length;
    const message = messageOf(entry);
    const edit = edits.get(entry.id);
    // Pi withdraws a failed reply before it retries, which would make each failure a branch.
    if (!message || edit === null || message.stopReason === "error") continue;
    history.messages.push({ ...message, ...edit });
    history.entryIds.push(entry.id);
  }
  return history;
}

function messageOf(entry: SessionEntry): Message | undefined {
  const timestamp = Date.parse(entry.timestamp);
  switch (entry.type) {
    case "message":
      return { ...entry.message };
    case "custom_message": {
      const { customType, content, display, details } = entry;
      return { role: "custom", customType, content, display, details, timestamp };
    }
    case "branch_summary":
      return { role: "branchSummary", summary: entry.summary, fromId: entry.fromId, timestamp };
    default:
      return undefined;
  }
}
