import { isKeptFromModel, type SpanMessage } from "@turnfold/core";
import type { Part, ToolResultPart } from "@turnfold/protocol";
import { withInlineCalls, withInlineResults } from "./inline-tools.ts";
import { maskArguments, maskCredentials } from "./mask-credentials.ts";

/** The system prompt is never summarized, nor is a command that the user kept from the model. */
export const isSummarized = ({ view }: SpanMessage): boolean =>
  view.role !== "system" && !isKeptFromModel(view);

/** A message as summaries are written from it: tool traffic is told apart from words, and has no credentials. */
export function prepareMessage(message: SpanMessage): SpanMessage {
  const { role, parts } = message.view;
  const read =
    role === "user" ? withInlineResults(parts) : role === "assistant" ? withInlineCalls(parts) : parts;
  const isOutput = role === "tool" || role === "shell";
  const masked = read.map((part): Part => {
    if (part.type === "toolCall") return { ...part, input: maskArguments(part.input) };
    if (part.type === "toolResult") return { ...part, content: part.content.map(maskContent) };
    return part.type === "reasoning" || (part.type === "text" && !isOutput) ? part : maskContent(part);
  });
  return { ...message, view: { ...message.view, parts: masked } };
}

type Content = ToolResultPart["content"][number];

function maskContent(part: Content): Content {
  if (part.type === "other") return { ...part, value: maskArguments(part.value) };
  return part.type !== "image" && part.text ? { ...part, text: maskCredentials(part.text) } : part;
}
