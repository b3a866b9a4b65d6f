import type { Format, Shortening } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";

const LEAD_INS = {
  compaction: "The earlier part of this conversation no longer fits and is summarized here. Go on from it.",
  branch: "The conversation has returned from another branch, which is summarized here.",
};

/** Shared by every format except Pi's: a summary is a user message, and an edit replaces the whole message. */
export function wholeMessageEdits(
  userMessage: (text: string) => Message,
  shortenMessage: (message: Message, how: Shortening) => Message,
): Pick<Format, "summaryMessage" | "shorten" | "applyEdit"> {
  return {
    summaryMessage: ({ kind, text, firstKeptEntryId }) => {
      const cut = firstKeptEntryId === undefined ? "" : ` The rest follows from entry ${firstKeptEntryId}.`;
      return userMessage(`${LEAD_INS[kind]}${cut}\n\n${text.toWellFormed()}`);
    },
    shorten: (message, how) => ({ message: shortenMessage(message, how) }),
    applyEdit: (message, replacement) => (isObject(replacement.message) ? replacement.message : message),
  };
}

export function plainUserMessage(text: string): Message {
  return { role: "user", content: text };
}
