import type {
  LanguageModelV4Message,
  LanguageModelV4ToolResultOutput as Output,
  SharedV4FileData,
} from "@ai-sdk/provider";
import type { GenericMessage, Part } from "@turnfold/protocol";
import { stringifyJson } from "@turnfold/protocol/json";
import { withoutGatewayThinking } from "@turnfold/protocol/signed-reasoning";
import { reviseBlocks, reviseContent } from "../generic/align-parts.ts";
import {
  attachmentPart,
  type ContentPart,
  otherPart,
  reasoningPart,
  textIn,
  textPart,
} from "../generic/parts.ts";
import { viewCodec } from "../generic/view-codec.ts";
import { optionOf, withoutOption } from "./provider-options.ts";
import { type Block, sentByValue } from "./stored-items.ts";

type OutputBlock = Extract<Output, { type: "content" }>["value"][number];

/** The options with which a system message changes the tools, or how the model answers. */
const UPDATES = ["reasoningEffortUpdate", "textFormatUpdate"];
const SETTINGS = ["toolChanges", "additionalTools", ...UPDATES];

export const promptCodec = viewCodec<LanguageModelV4Message>({
  toView(message) {
    const { role, content } = message;
    if (typeof content === "string") return { role, parts: [textPart(content)], ...settingOf(message) };
    const parts = content.map((block) => toPart(block, role));
    return { role, parts, ...(content.some(isCompaction) && { compaction: true }) };
  },
  // Cache markers move from message to message in `providerOptions`.
  essence: ({ role, content }) => [
    role,
    typeof content === "string"
      ? content
      : content.map((block) => ({ ...block, providerOptions: undefined })),
  ],
  revise(message, revisions) {
    const content =
      typeof message.content === "string"
        ? textIn(revisions.filter((revision) => typeof revision !== "string"))
        : reviseBlocks<Block>(message.content, revisions, reviseBlock);
    const isReply = message.role === "assistant" && typeof content !== "string";
    return { ...message, content: isReply ? sentByValue(content) : content } as LanguageModelV4Message;
  },
  unsigned(message) {
    if (message.role !== "assistant") return message;
    const content = message.content.map(withoutGatewayThinking);
    const isSame = content.every((block, index) => block === message.content[index]);
    return withoutGatewayThinking(isSame ? message : { ...message, content });
  },
  textMessage: (role, text) => ({ role, content: [{ type: "text", text }] }),
  fromSetting: (setting) => setting as LanguageModelV4Message,
  placeholder: ({ callId, name = "" }, value) => ({
    role: "tool",
    content: [
      { type: "tool-result", toolCallId: callId, toolName: name, output: { type: "error-text", value } },
    ],
  }),
});

function settingOf(message: LanguageModelV4Message): Pick<GenericMessage, "setting" | "standsAlone"> {
  const isSet = (name: string): boolean => optionOf(message, name) !== undefined;
  if (!SETTINGS.some(isSet)) return {};
  // A request may have only four cache markers.
  return { setting: withoutOption(message, "cacheControl"), standsAlone: UPDATES.some(isSet) };
}

function isCompaction(block: Block): boolean {
  return block.type === "custom"
    ? block.kind.endsWith(".compaction")
    : optionOf(block, "type") === "compaction";
}

/** The id of the program that made a call. */
function callerOf(block: Block): string | undefined {
  const caller = optionOf(block, "caller") as { toolId?: string; callerId?: string } | undefined;
  return caller?.toolId ?? caller?.callerId;
}

function toPart(block: Block, role: string): Part {
  if (block.type === "reasoning") {
    const redacted = optionOf(block, "redactedData");
    return reasoningPart(block.text, {
      encrypted: optionOf(block, "reasoningEncryptedContent") ?? redacted,
      signed: optionOf(block, "signature") ?? redacted ?? withoutGatewayThinking(block) !== block,
    });
  }
  // Calls that the provider runs itself are answered inside an assistant's message, and need no placeholder.
  if (block.type === "tool-call" && !block.providerExecuted) {
    const partOf = callerOf(block);
    return {
      type: "toolCall",
      id: block.toolCallId,
      name: block.toolName,
      input: block.input,
      ...(partOf && { partOf }),
    };
  }
  if (block.type === "tool-result" && role === "tool") {
    const { toolCallId: callId, toolName: name, output } = block;
    return { type: "toolResult", callId, name, content: outputParts(output), isError: isError(output) };
  }
  return toContentPart(block);
}

function toContentPart(block: Block | OutputBlock): ContentPart {
  if (block.type === "text") return textPart(block.text);
  if (block.type !== "file" && block.type !== "reasoning-file") {
    const value = { ...block, providerOptions: undefined };
    if (block.type === "tool-call")
      return otherPart(value, { callId: block.toolCallId, partOf: callerOf(block) });
    return otherPart(value, block.type === "tool-result" ? { partOf: block.toolCallId } : {});
  }
  const { data, mediaType } = block;
  const name = block.type === "file" ? block.filename : undefined;
  if (data.type === "text") return { type: "file", name, mediaType, text: data.text };
  return attachmentPart(sourceOf(data), mediaType, name);
}

function sourceOf(data: Exclude<SharedV4FileData, { type: "text" }>): string | Uint8Array {
  if (data.type === "data") return data.data;
  return data.type === "url" ? data.url.href : JSON.stringify(data.reference);
}

function outputParts(output: Output): ContentPart[] {
  switch (output.type) {
    case "content":
      return output.value.map(toContentPart);
    case "execution-denied":
      return [textPart(output.reason ?? "Execution denied.")];
    case "text":
    case "error-text":
      return [textPart(output.value)];
    case "json":
    case "error-json":
      return [textPart(stringifyJson(output.value ?? null))];
  }
}

function isError(output: Output): boolean {
  return output.type === "error-text" || output.type === "error-json";
}

function reviseBlock(block: Block, part: Part): Block {
  if (block.type === "tool-call" && part.type === "toolCall")
    return { ...block, toolCallId: part.id, input: part.input };
  if (block.type === "tool-call" && part.type === "other")
    return { ...block, input: (part.value as typeof block).input };
  if (block.type === "reasoning" && part.type === "reasoning") return { ...block, text: part.text };
  if (block.type === "tool-result" && part.type === "other")
    return { ...block, output: (part.value as typeof block).output };
  if (block.type !== "tool-result" || part.type !== "toolResult") return reviseContentBlock(block, part);
  return { ...block, toolCallId: part.callId, output: reviseOutput(block.output, part.content) };
}

function reviseOutput(output: Output, content: ContentPart[]): Output {
  if (output.type === "content") {
    return {
      ...output,
      value: reviseContent<OutputBlock>(output.value, content, toContentPart, reviseContentBlock),
    };
  }
  // Shortened JSON is no longer valid JSON, so it is sent as text.
  const type = isError(output) ? "error-text" : "text";
  return { type, value: textIn(content), providerOptions: output.providerOptions };
}

function reviseContentBlock<Kind extends Block | OutputBlock>(block: Kind, part: Part): Kind {
  const text = textIn([part]);
  return text ? ({ type: "text", text, providerOptions: block.providerOptions } as Kind) : block;
}
