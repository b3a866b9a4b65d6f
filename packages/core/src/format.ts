import type { FilePart, FormatName, ImagePart, Message, MessageView } from "@turnfold/protocol";

/** One model call's tokens. `input` includes cached tokens; `output` only what later requests send back. */
export interface ReportedUsage {
  input: number;
  output: number;
  /** Where the provider says how much of `input` its prompt cache served and stored. */
  cache?: { read: number; written: number; writtenForAnHour: boolean };
  /** The provider ran tools of its own, and may have added up a pass over the context for each. */
  mayBeSummed?: boolean;
}

/** A `context_edit`'s replacement: Pi's `{content}` in the `pi` format, `{message}` in the others. */
export type Replacement = Record<string, unknown>;

/** Messages that stand in for the one at `index`, so that the provider accepts the whole. */
export interface Repair {
  index: number;
  messages: Message[];
}

/** The result that a format puts in for a call that never got one. */
export const MISSING_RESULT_TEXT = "[No result was recorded for this tool call.]";

/** The user turn that a format puts before a history that opens with the assistant. */
export const OPENING_TEXT = "[The conversation starts here.]";

/** The assistant's turn that is put between two messages which may not follow one another. */
export const BRIDGE_TEXT = "[The conversation continues.]";

export type MediaPart = ImagePart | FilePart;

/** What differs between the models that take one format. */
export interface ModelRules {
  /** It refuses reasoning that was signed before the context changed. */
  checksPrefix: boolean;
  /** It may refuse a user message that follows a user message or a result. */
  alternatesRoles: boolean;
  /** Whether its server may read less than it is sent: because the request asks for that, or to fit its window. */
  trimsInput: "never" | "onRequest" | "silently";
  /** What it charges for an image or a binary file, in its own tokens. It reads the file, so it is not cheap. */
  priceAttachment(attachment: MediaPart): number;
}

/** All that the rules need to know about one provider's messages. No method changes its arguments. */
export interface Format {
  readonly name: FormatName;
  /** Throws `invalid_request`, naming the field under `place`. Unknown fields and blocks are accepted. */
  validate(message: unknown, place: string): void;
  /**
   * Leaves out what moves between requests (cache markers, message ids), and is the same for a string as
   * for one text block. Histories are matched by it, and it runs on every message, so it must be cheap.
   */
  view(message: Message): MessageView;
  /**
   * The message that carries a summary to the model. Its view's text ends with `text`. Two compactions with the
   * same text have different views, so that a summary which is sent back names its cut.
   */
  summaryMessage(summary: {
    kind: "compaction" | "branch";
    text: string;
    timestamp: number;
    tokensBefore?: number;
    firstKeptEntryId?: string;
    fromId?: string;
  }): Message;
  /**
   * Passes each long text (prose, results, text files, strings in call arguments) through `clip`, and with
   * `attachmentNote` puts that in place of images, binary files and encrypted results. Signed reasoning is untouched.
   */
  shorten(message: Message, how: Shortening): Replacement;
  applyEdit(message: Message, replacement: Replacement): Message;
  /**
   * What it takes to make a context valid: placeholders for unanswered calls, no orphaned result, roles in
   * order. Calls in a reply at the very end are left open, since their results may still come. Sorted by index.
   */
  repair(messages: readonly Message[]): Repair[];
  rulesFor(model: string | undefined): ModelRules;
  /** An assistant message that says `BRIDGE_TEXT`. */
  readonly bridge?: Message;
  /** Whether the message holds the provider's own compaction, which may be the only copy of what preceded it. */
  holdsCompaction?(message: Message): boolean;
  /** The messages that must follow a summary of these, so that their changes to tools and options still hold. */
  carryOver?(messages: readonly Message[]): Message[];
  /** For providers that reject reasoning signed before the context changed. Returns `null` if nothing is left. */
  withoutSignedReasoning?(message: Message): Message | null;
  /** For formats whose system messages revise one another: replays them into one. */
  foldSystem?(messages: readonly Message[], timestamp: number): Message;
  /** For formats whose assistant messages carry their own usage and model. */
  embeddedCall?(message: Message): { usage?: ReportedUsage; model?: string; at?: number } | undefined;
}

export interface Shortening {
  /** Returns short text unchanged. */
  clip(text: string): string;
  /** When set, this text replaces each image and binary file. */
  attachmentNote?: string;
}
