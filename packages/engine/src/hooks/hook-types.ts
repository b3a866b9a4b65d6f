import type { BranchSummaryEntry, CompactionEntry } from "@turnfold/core";
import type { Entry, Message, Reason } from "@turnfold/protocol";
import { z } from "zod";

export interface HookContext {
  tenant: string;
  sessionId: string;
  /** The same for every call about one compaction or move. Hooks run at least once, so deduplicate by it. */
  operationId: string;
  /** Fires on an abort and at the time limit. */
  signal: AbortSignal;
}

export interface CompactionPreparation {
  firstKeptEntryId: string;
  messagesToSummarize: Message[];
  turnPrefixMessages: Message[];
  isSplitTurn: boolean;
  tokensBefore: number;
  previousSummary?: string;
  fileOps: { read: Set<string>; written: Set<string>; edited: Set<string> };
  settings: { enabled: boolean; reserveTokens: number; keepRecentTokens: number };
}

export interface TreePreparation {
  targetId: string | null;
  oldLeafId: string | null;
  commonAncestorId: string | null;
  entriesToSummarize: Entry[];
  userWantsSummary: boolean;
  customInstructions?: string;
  replaceInstructions?: boolean;
  label?: string;
}

export interface HookEvents {
  session_before_compact: {
    preparation: CompactionPreparation;
    branchEntries: Entry[];
    customInstructions?: string;
    reason: Reason;
    willRetry: boolean;
  };
  session_compact: {
    compactionEntry: CompactionEntry;
    fromExtension: boolean;
    reason: Reason;
    willRetry: boolean;
  };
  session_compact_failed: {
    reason: Reason;
    errorMessage?: string;
    aborted: boolean;
    willRetry: boolean;
    fromExtension: boolean;
  };
  session_before_tree: { preparation: TreePreparation };
  session_tree: {
    newLeafId: string | null;
    oldLeafId: string | null;
    summaryEntry?: BranchSummaryEntry;
    fromExtension: boolean;
  };
}
export type HookName = keyof HookEvents;

const summaryTextSchema = z.string().regex(/\S/, "must not be empty");
const detailsSchema = z.record(z.string(), z.json().optional());

export const beforeCompactAnswerSchema = z.object({
  cancel: z.boolean().optional(),
  compaction: z
    .object({
      summary: summaryTextSchema,
      firstKeptEntryId: z.string(),
      tokensBefore: z.int().nonnegative().optional(),
      details: detailsSchema.optional(),
    })
    .optional(),
});
export type BeforeCompactAnswer = z.infer<typeof beforeCompactAnswerSchema>;
export type HookCompaction = NonNullable<BeforeCompactAnswer["compaction"]>;

export const beforeTreeAnswerSchema = z.object({
  cancel: z.boolean().optional(),
  summary: z.object({ summary: summaryTextSchema, details: detailsSchema.optional() }).optional(),
  customInstructions: z.string().optional(),
  replaceInstructions: z.boolean().optional(),
  label: z.string().optional(),
});
export type BeforeTreeAnswer = z.infer<typeof beforeTreeAnswerSchema>;

type Answer<Name extends HookName> = Name extends "session_before_compact"
  ? BeforeCompactAnswer | undefined | void
  : Name extends "session_before_tree"
    ? BeforeTreeAnswer | undefined | void
    : unknown;

export type HookHandler<Name extends HookName> = (
  event: HookEvents[Name] & { type: Name },
  context: HookContext,
) => Answer<Name> | Promise<Answer<Name>>;

/** The default export of a module listed in `extensions`. */
export type Extension = (turnfold: {
  on<Name extends HookName>(this: void, name: Name, handler: HookHandler<Name>): void;
}) => void | Promise<void>;

export interface ExtensionModule {
  default: Extension;
  /** Lets summaries be drafted before this module's `session_before_compact` handler has been asked. */
  allowDrafts?: boolean;
}
