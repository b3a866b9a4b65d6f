import type { Message } from "@turnfold/protocol";
import { type MessageCodec, plainCodec } from "../../keeper/codec.ts";

interface Block {
  type: string;
  text?: string;
  content?: unknown;
  cache_control?: unknown;
}

/** Callers move their cache markers on every request, and turn a string into a block to carry one. */
export const messageCodec: MessageCodec<Message> = {
  ...plainCodec("anthropic"),
  essence: (message) => [message.role, blocksOf(message).map(unmarked)],
  // A replacement still has the cache markers that it was stored with, and the API allows only four. So they are
  // swapped for the marker that the caller's message has now.
  decode(messages, history, position = -1) {
    const original = history[position];
    const marker = original && blocksOf(original).findLast((block) => block.cache_control)?.cache_control;
    return messages.map((message, index) => {
      const content = blocksOf(message).map(unmarked);
      const last = content.at(-1);
      if (marker && last && index === messages.length - 1 && !last.type.endsWith("thinking")) {
        last.cache_control = marker;
      }
      return { ...message, content };
    });
  },
};

function blocksOf({ content }: Message): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : ((content ?? []) as Block[]);
}

function unmarked({ cache_control: _marker, ...block }: Block): Block {
  return Array.isArray(block.content)
    ? { ...block, content: (block.content as Block[]).map(unmarked) }
    : block;
}
