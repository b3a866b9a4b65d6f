import { isDeepStrictEqual } from "node:util";
import { asText, textOf } from "@turnfold/core";
import type { ToolResultPart } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import type { Block } from "../../content/blocks.ts";
import { type JsonObject } from "../../content/json.ts";
import type { TracedPart } from "./traced-message.ts";

export const isToolPart = ({ type }: Block): boolean => type.startsWith("tool-") || type === "dynamic-tool";

/** Steps, sources, the application's data and calls that were still streaming are for the screen alone. */
export function isSentToModel(part: Block): boolean {
  if (/^(step-start$|source|data-)/.test(part.type)) return false;
  const { state } = toolFields(part);
  return state !== "input-streaming" && state !== "partial-call";
}

/** Version 4 of the SDK has these in an object of their own, under other names. */
function toolFields(part: Block): JsonObject {
  const { toolInvocation: old } = part;
  if (isObject(old)) return { ...old, input: old.args, output: old.result };
  return { toolName: part.type.replace(/^tool-/, ""), ...part };
}

/** A part as the model gets it. A tool's part gives its call here, and its result in `resultOf`. */
export function partOf(part: Block): TracedPart {
  const { type, providerMetadata } = part;
  if (type === "text") return { type, text: part.text as string };
  if (type === "reasoning") {
    const { anthropic, bedrock, openai } = (providerMetadata ?? {}) as Record<string, JsonObject | undefined>;
    const claude = anthropic ?? bedrock;
    const encrypted = openai?.reasoningEncryptedContent ?? claude?.redactedData;
    return {
      type,
      text: (part.text ?? part.reasoning) as string,
      ...(typeof encrypted === "string" && { encrypted }),
      ...(Boolean(claude?.signature ?? claude?.redactedData) && { signed: true }),
    };
  }
  if (type === "file" || type === "reasoning-file") {
    const mediaType = asText(part.mediaType ?? part.mimeType);
    const source = (part.url ?? part.data) as string;
    if (mediaType.startsWith("image")) return { type: "image", source, mediaType };
    return {
      type: "file",
      source,
      mediaType,
      ...(typeof part.filename === "string" && { name: part.filename }),
    };
  }
  // A call that the provider ran is answered inside the reply, and needs no pairing.
  if (!isToolPart(part) || part.providerExecuted) return { type: "other", value: part };
  const { toolCallId, toolName, input, rawInput } = toolFields(part);
  return {
    type: "toolCall",
    id: toolCallId as string,
    name: toolName as string,
    input: input ?? rawInput ?? {},
  };
}

export function resultOf(part: Block): ToolResultPart | undefined {
  if (!isToolPart(part) || part.providerExecuted) return undefined;
  const { state, toolCallId, toolName, output, errorText, approval } = toolFields(part);
  const result = (text: unknown): ToolResultPart => ({
    type: "toolResult",
    callId: toolCallId as string,
    name: toolName as string,
    content: [{ type: "text", text: asText(text) }],
  });
  if (state === "output-available" || state === "result") return result(output);
  if (state === "output-error") return { ...result(errorText), isError: true };
  const { approved, reason } = (approval ?? {}) as JsonObject;
  return state === "output-denied" || approved === false
    ? result(reason ?? "The call was denied.")
    : undefined;
}

/** The saved part, with whatever was shortened in the part or the result that it gave. */
export function revisedPart(saved: Block, part: TracedPart, result: ToolResultPart | undefined): Block {
  if (part.type === "text")
    return saved.type === "text" ? { ...saved, text: part.text } : { type: "text", text: part.text };
  if (part.type !== "toolCall") return saved;
  const before = partOf(saved);
  const input =
    before.type === "toolCall" && isDeepStrictEqual(part.input, before.input) ? undefined : part.input;
  const text = result && textOf(result.content);
  const output = text === textOf(resultOf(saved)?.content ?? []) ? undefined : text;
  const changed = (fields: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  if (isObject(saved.toolInvocation))
    return {
      ...saved,
      toolInvocation: { ...saved.toolInvocation, ...changed({ args: input, result: output }) },
    };
  return { ...saved, ...changed({ input, [result?.isError ? "errorText" : "output"]: output }) };
}
