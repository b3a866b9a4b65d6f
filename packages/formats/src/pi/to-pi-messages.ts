import { asText, textOf } from "@turnfold/core";
import type { Message, MessageView, Part, ToolResultPart } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import type { Block } from "../content/blocks.ts";

const IMAGE_DATA_URL = /^data:(image\/[\w.+-]{1,50});base64,/;
const NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** Pi has one result a message, so a message with several becomes several. Never returns none. */
export function toPiMessages(view: MessageView, api: string, timestamp: number): Message[] {
  if (view.role === "assistant") return [replyMessage(view, api, timestamp)];
  const results = view.parts
    .filter((part) => part.type === "toolResult")
    .map((part) => resultMessage(part, timestamp));
  const parts = view.parts.filter((part) => part.type !== "toolResult");
  if (results.length > 0 && parts.length === 0) return results;
  if (view.role === "system") return [...results, { role: "system", content: textOf(parts), timestamp }];
  const content = parts.map(plainBlock);
  const author =
    view.role === "user" ? { role: "user" } : { role: "custom", customType: view.role, display: true };
  return [...results, { ...author, content, timestamp }];
}

function replyMessage({ parts, unsent }: MessageView, api: string, timestamp: number): Message {
  // A call that the provider ran itself has its result in the same reply. Pi has no place for that but text.
  const answered = new Set(parts.flatMap((part) => (part.type === "toolResult" ? [part.callId] : [])));
  const content = parts.map((part) =>
    part.type === "toolCall" && answered.has(part.id) ? plainBlock(part) : replyBlock(part),
  );
  const ending = content.some((block) => block.type === "toolCall") ? "toolUse" : "stop";
  return {
    role: "assistant",
    content,
    api,
    provider: "unknown",
    model: "unknown",
    usage: { ...NO_TOKENS, totalTokens: 0, cost: { ...NO_TOKENS, total: 0 } },
    stopReason: unsent ? "aborted" : ending,
    timestamp,
  };
}

function resultMessage({ callId, name, content, isError }: ToolResultPart, timestamp: number): Message {
  return {
    role: "toolResult",
    toolCallId: callId,
    toolName: name ?? "unknown",
    content: content.map(plainBlock),
    isError: isError ?? false,
    timestamp,
  };
}

function replyBlock(part: Part): Block {
  if (part.type === "reasoning") return { type: "thinking", thinking: part.text };
  if (part.type !== "toolCall") return { type: "text", text: textOf([part]) };
  return {
    type: "toolCall",
    id: part.id,
    name: part.name,
    arguments: isObject(part.input) ? part.input : { input: asText(part.input) },
  };
}

/** Pi holds only text and the bytes of images. Anything else is named in text. */
function plainBlock(part: Part): Block {
  if (part.type !== "image") return { type: "text", text: textOf([part]) };
  const dataUrl = IMAGE_DATA_URL.exec(part.source);
  if (dataUrl) return { type: "image", data: part.source.slice(dataUrl[0].length), mimeType: dataUrl[1] };
  const isBytes = part.mediaType && !part.source.slice(0, 20).includes(":");
  return isBytes
    ? { type: "image", data: part.source, mimeType: part.mediaType }
    : { type: "text", text: `[image ${part.source.slice(0, 2000)}]` };
}
