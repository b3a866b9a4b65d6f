import type { MessageView } from "@turnfold/protocol";

/** A message of the text to summarize, with the entry id that recall opens. */
export interface SpanMessage {
  entryId: string;
  /** Its log position, by which cuts are compared. */
  position: number;
  view: MessageView;
  /** A later system or developer message, which is summarized as a note. */
  fromSystem?: boolean;
}
