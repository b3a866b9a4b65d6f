import type { Message } from "@turnfold/protocol";
import { unmarkedContent, withMarkerOf } from "@turnfold/protocol/cache-markers";
import { type MessageCodec, plainCodec } from "../../keeper/codec.ts";

export const messageCodec: MessageCodec<Message> = {
  ...plainCodec("anthropic"),
  essence: (message) => [message.role, unmarkedContent(message)],
  decode: (messages, history, position = -1) => withMarkerOf(history[position], messages),
};
