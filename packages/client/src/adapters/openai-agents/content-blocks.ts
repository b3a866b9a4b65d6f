import type { protocol } from "@openai/agents";
import type { Part } from "@turnfold/protocol";
import { attachmentPart, type ContentPart, textIn, textPart } from "../generic/parts.ts";

export type ItemBlock = protocol.UserContent | protocol.AssistantContent | protocol.ToolCallOutputContent;

interface Attachment {
  data?: string | Uint8Array;
  url?: string;
  id?: string;
  fileId?: string;
  mediaType?: string;
  filename?: string;
}

export function toContentPart(block: ItemBlock): ContentPart {
  if ("text" in block) return textPart(block.text);
  if (block.type === "refusal") return textPart(block.refusal);
  if (block.type === "audio") return attachment(block.audio, "audio");
  if (block.type === "image" || block.type === "input_image") return attachment(block.image, "image");
  return attachment(block.file, undefined, "filename" in block ? block.filename : undefined);
}

function attachment(value: string | Attachment = "", kind?: string, name?: string): ContentPart {
  if (typeof value === "string")
    return attachmentPart(value, /^data:([^;,]+)/.exec(value)?.[1] ?? kind, name);
  const source = value.data ?? value.url ?? value.id ?? value.fileId ?? "";
  return attachmentPart(source, value.mediaType ?? kind, value.filename ?? name);
}

/** `type` is the name for a text block in this kind of item. */
export function reviseBlock(
  type: "text" | "input_text" | "output_text",
): (block: ItemBlock, part: Part) => ItemBlock {
  return (block, part) => {
    const text = textIn([part]);
    if (!text) return block;
    return "text" in block ? { ...block, text } : { type, text };
  };
}
