import type {
  CompactionEntry,
  ContextEditEntry,
  SessionBoundaryDraft,
  SessionEntry,
} from "@earendil-works/pi-coding-agent";
import type { Message } from "@turnfold/protocol";

export interface PiHistory {
  messages: Message[];
  /** Pi's entry id for each message. */
  entryIds: string[];
  /** The index of the first message that Pi's own context keeps. */
  keptFrom: number;
  /** The compaction that Pi's context opens with. */
  compaction: CompactionEntry | undefined;
  /** Whether a message that this compaction summarizes has been edited or removed since. */
  summaryIsStale: boolean;
}

/**
 * The branch's whole conversation, compacted parts included, with Pi's context edits applied. `pending` is what
 * other extensions are about to add to the branch.
 */
export function readHistory(
  branch: readonly SessionEntry[],
  pending: readonly SessionBoundaryDraft[] = [],
): PiHistory {
  const compaction = branch.findLast((entry) => entry.type === "compaction");
  const edits = editsIn([...branch, ...pending]);
  const laterEdits = editsIn(compaction ? [...branch.slice(branch.lastIndexOf(compaction)), ...pending] : []);
  const history: PiHistory = { messages: [], entryIds: [], keptFrom: 0, compaction, summaryIsStale: false };
  let summarized = compaction !== undefined;
  for (const entry of branch) {
    if (entry.id === compaction?.firstKeptEntryId) {
      history.keptFrom = history.messages.length;
      summarized = false;
    }
    if (summarized && laterEdits.has(entry.id)) history.summaryIsStale = true;
    const message = messageOf(entry);
    const edit = edits.get(entry.id);
    // Pi withdraws a failed reply before it retries, which would make each failure a branch.
    if (!message || edit === null || message.stopReason === "error") continue;
    history.messages.push({ ...message, ...edit });
    history.entryIds.push(entry.id);
  }
  return history;
}

function editsIn(
  entries: ReadonlyArray<SessionEntry | SessionBoundaryDraft>,
): Map<string, ContextEditEntry["replacement"]> {
  const edits = entries.filter((entry) => entry.type === "context_edit");
  return new Map(edits.map(({ targetId, replacement }) => [targetId, replacement]));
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
