import type { Entry, Message, SummaryUsage } from "@turnfold/protocol";
import type { Replacement } from "../format.ts";

export interface MessageEntry extends Entry {
  type: "message";
  message: Message;
}

export interface CompactionEntry extends Entry {
  type: "compaction";
  summary: string;
  /** The entry's own id when nothing before it is kept. */
  firstKeptEntryId: string;
  tokensBefore: number;
  /** Ours are `SummaryDetails`. Imported entries and hooks may hold anything. */
  details?: unknown;
  usage?: SummaryUsage;
  fromHook?: boolean;
  /** What the agent gives an MCP server's recall tool. It is sent after the summary. */
  recallHandle?: string;
  /** The system prompt at this point: folded into one in the `pi` format, as sent in the others. */
  systemMessage?: Message;
  systemMessages?: Message[];
  /** Where the caller sends the prompt anew with each history: the later system messages, which it is folded with. */
  systemRevisions?: Message[];
}

export interface BranchSummaryEntry extends Entry {
  type: "branch_summary";
  summary: string;
  fromId: string;
  details?: unknown;
  usage?: SummaryUsage;
  fromHook?: boolean;
}

export interface ContextEditEntry extends Entry {
  type: "context_edit";
  targetId: string;
  /** `null` leaves the target out of the context. */
  replacement: Replacement | null;
  /** Set on edits that only shorten a message to make it fit. Summaries and recall read the original. */
  shortened?: boolean;
}

export const isMessage = (entry: Entry): entry is MessageEntry => entry.type === "message";
export const isCompaction = (entry: Entry): entry is CompactionEntry => entry.type === "compaction";
export const isBranchSummary = (entry: Entry): entry is BranchSummaryEntry => entry.type === "branch_summary";
export const isContextEdit = (entry: Entry): entry is ContextEditEntry => entry.type === "context_edit";
