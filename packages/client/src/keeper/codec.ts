import type { FormatName, Message } from "@turnfold/protocol";
import { copyJson } from "@turnfold/protocol/json";
import { sameValue } from "./imprint.ts";

/** Translates between the caller's messages and one of Turnfold's formats, one to one. */
export interface MessageCodec<Item> {
  format: FormatName;
  encode(item: Item): Message;
  /** Builds what stands in for `history[index]`, or without an index the summary. */
  decode(messages: Message[], history: readonly Item[], index?: number): Item[];
  /** The part of a message whose change means that it was edited. Default: all of it. */
  essence?(item: Item): unknown;
}

/** For messages that are in one of the formats already. */
export function plainCodec<Item>(format: FormatName): MessageCodec<Item> {
  return {
    format,
    encode: (item) => item as Message,
    // The plan is kept for outages, so the caller gets copies of what is not its own.
    decode: (messages, history, index = -1) =>
      messages.map(
        (message) => (sameValue(message, history[index]) ? history[index] : copyJson(message)) as Item,
      ),
  };
}
