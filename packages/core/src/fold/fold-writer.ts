import type { SummaryDetails } from "@turnfold/protocol";
import type { SpanMessage } from "../entries/span-message.ts";
import type { Cut } from "../log/work.ts";
import type { CountText } from "../tokens/count-view.ts";

/** A summary as it is stored. Pi's, a hook's and those of format 1 may have anything in `details`. */
export interface StoredSummary {
  summary: string;
  details?: unknown;
}

export interface FoldSources {
  /** The summary in view, with its cut. */
  previous?: StoredSummary & { cut: Pick<Cut, "keptFrom" | "leftOut"> };
  /** A model's summary that is not committed yet. Its cut is not after the fold's. */
  draft?: StoredSummary & { cut: Pick<Cut, "keptFrom" | "leftOut"> };
  /** The messages that the fold passes, oldest first. */
  span: readonly SpanMessage[];
  /** The messages that stay in view. They show which outputs the agent went on to use. */
  kept: readonly SpanMessage[];
  /** `editedEntryIds` of the branch. What the previous summary quotes from them is dropped. */
  editedEntryIds?: ReadonlySet<string>;
  /** For the whole text. */
  maxTokens: number;
  /** Only then may the text mention recall. */
  hasRecall: boolean;
  fileTools?: { read?: string[]; modify?: string[] };
  countText: CountText;
}

export interface FoldedSummary {
  summary: string;
  details: Omit<SummaryDetails, "method">;
  /** The journal has grown enough for a model to write notes in its place. */
  needsNotes: boolean;
  /** Some of the user's or the agent's words had to leave the journal. */
  dropsWords: boolean;
}

/** Moves a summary's cut with no model. It is pure, and quick enough to run inside a write. */
export type FoldWriter = (sources: FoldSources) => FoldedSummary;
