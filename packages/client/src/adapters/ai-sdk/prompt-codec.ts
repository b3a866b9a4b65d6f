import type {
  LanguageModelV4Message,
  LanguageModelV4ToolResultOutput as Output,
  SharedV4FileData,
} from "@ai-sdk/provider";
import type { Part } from "@turnfold/protocol";
import { reviseBlocks, reviseContent } from "../generic/align-parts.ts";
import { attachmentPart, type ContentPart, reasoningPart, textIn, textPart } from "../generic/parts.ts";
import { viewCodec } from "../generic/view-codec.ts";

type Block = Exclude<LanguageModelV4Message["content"], string>[number];
type OutputBlock = Extract<Output, { type: "content" }>["value"][number];

export const promptCodec = viewCodec<LanguageModelV4Message>({
  toView: ({ role, content }) => ({
    role,
    parts: typeof content === "string" ? [textPart(content)] : content.map((block) => toPart(block, role)),
  }),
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
    return { ...message, content } as LanguageModelV4Message;
  },
  userMessage: (text) => ({ role: "user", content: [{ type: "text", text }] }),
  placeholder: ({ callId, name = "" }, value) => ({
    role: "tool",
    content: [
      { type: "tool-result", toolCallId: callId, toolName: name, output: { type: "error-text", value } },
    ],
  }),
});

function toPart(block: Block, role: string): Part {
  if (block.type === "reasoning") {
    const { anthropic, bedrock, openai } = block.providerOptions ?? {};
    const claude = anthropic ?? bedrock;
    return reasoningPart(block.text, {
      encrypted: openai?.reasoningEncryptedContent ?? claude?.redactedData,
      signed: claude?.signature ?? claude?.redactedData,
    });
  }
  // Calls that the provider runs itself are answered inside the assistant's message, and need no pairing.
  if (block.type === "tool-call" && !block.providerExecuted) {
    return { type: "toolCall", id: block.toolCallId, name: block.toolName, input: block.input };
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
    return { type: "other", value: { ...block, providerOptions: undefined } };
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
      return [textPart(JSON.stringify(output.value ?? null))];
  }
}

function isError(output: Output): boolean {
  return output.type === "error-text" || output.type === "error-json";
}

function reviseBlock(block: Block, part: Part): Block {
  if (block.type === "tool-call" && part.type === "toolCall")
    return { ...block, toolCallId: part.id, input: part.input };
  if (block.type === "reasoning" && part.type === "reasoning") return { ...block, text: part.text };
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
