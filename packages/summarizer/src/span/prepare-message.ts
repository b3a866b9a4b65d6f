import { isKeptFromModel, type SpanMessage } from "@turnfold/core";
import type { Part, ToolResultPart } from "@turnfold/protocol";
import { isContainer } from "@turnfold/protocol/json";
import { withInlineCalls, withInlineResults } from "./inline-tools.ts";
import { isSecretField, MASK } from "./mask-credentials.ts";
import { ReadingAllowance } from "./reading-allowance.ts";

/** The system prompt is never summarized, nor is a command that the user kept from the model. */
export const isSummarized = ({ view }: SpanMessage): boolean =>
  view.role !== "system" && !isKeptFromModel(view);

/** A message as summaries are written from it: tool traffic is told apart from words, and has no credentials. */
export function prepareMessage(message: SpanMessage): SpanMessage {
  const { role } = message.view;
  const allowance = new ReadingAllowance();
  const isOutput = role === "tool" || role === "shell";
  const parts = allowance
    .items(message.view.parts)
    .map((part) =>
      part.type === "text" && !isOutput ? { ...part, text: allowance.words(part.text) } : part,
    );
  const read =
    role === "user" ? withInlineResults(parts) : role === "assistant" ? withInlineCalls(parts) : parts;
  const masked = read.map((part): Part => {
    if (part.type === "toolCall") return { ...part, input: maskArguments(part.input, allowance) };
    if (part.type === "toolResult")
      return { ...part, content: allowance.items(part.content).map((item) => maskContent(item, allowance)) };
    return part.type === "reasoning" || (part.type === "text" && !isOutput)
      ? part
      : maskContent(part, allowance);
  });
  return { ...message, view: { ...message.view, parts: masked } };
}

type Content = ToolResultPart["content"][number];

function maskContent(part: Content, allowance: ReadingAllowance): Content {
  if (part.type === "other") return { ...part, value: maskArguments(part.value, allowance) };
  return part.type !== "image" && part.text ? { ...part, text: allowance.maskedText(part.text) } : part;
}

export function maskArguments(value: unknown, allowance = new ReadingAllowance(), name = ""): unknown {
  if (typeof value === "string") return isSecretField(name, value) ? MASK : allowance.maskedText(value);
  if (Array.isArray(value)) return allowance.items(value).map((item) => maskArguments(item, allowance, name));
  if (!isContainer(value)) return value;
  const fields = allowance.items(Object.entries(value));
  return Object.fromEntries(fields.map(([key, item]) => [key, maskArguments(item, allowance, key)]));
}
