import { type FormatName, parseOrRefuse, TurnfoldError } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import type { z } from "zod";
import { type JsonObject } from "./json.ts";

/** Something that only one format's messages have. `field` is its path in the message. */
export interface FormatSign {
  format: FormatName | "Vercel AI SDK";
  field: string;
}

function byName(names: Partial<Record<FormatSign["format"], string[]>>): Map<string, FormatSign["format"]> {
  const formats = Object.keys(names) as Array<FormatSign["format"]>;
  return new Map(formats.flatMap((format) => names[format]?.map((name) => [name, format] as const) ?? []));
}

const ROLES = byName({ pi: ["toolResult", "bashExecution", "custom", "branchSummary", "compactionSummary"] });
const FIELDS = byName({
  pi: ["stopReason"],
  "openai-chat": ["tool_calls", "tool_call_id", "function_call"],
  "openai-responses": ["call_id"],
});
const BLOCKS = byName({
  pi: ["toolCall"],
  "openai-chat": ["image_url"],
  "openai-responses": ["input_text", "output_text", "input_image", "input_file"],
  anthropic: ["tool_use", "tool_result", "server_tool_use", "redacted_thinking", "document"],
  "Vercel AI SDK": ["tool-call", "tool-result"],
});

const RESPONSES_ITEM = /^(reasoning|item_reference)$|^mcp_|_call(_output)?$/;

function formatOfBlock(block: unknown): FormatSign["format"] | undefined {
  if (!isObject(block)) return undefined;
  if (block.type === "image") return block.source ? "anthropic" : block.mimeType ? "pi" : undefined;
  if (block.type === "thinking")
    return block.signature ? "anthropic" : block.thinkingSignature ? "pi" : undefined;
  return BLOCKS.get(block.type as string);
}

/** A plain text message has no signs, because it is the same in every provider's format. */
export function formatSigns(message: JsonObject): FormatSign[] {
  if (Array.isArray(message.parts) && message.content === undefined)
    return [{ format: "generic", field: "parts" }];
  const signs: FormatSign[] = [];
  const byRole = ROLES.get(message.role as string);
  if (byRole) signs.push({ format: byRole, field: "role" });
  if (typeof message.type === "string" && RESPONSES_ITEM.test(message.type)) {
    signs.push({ format: "openai-responses", field: "type" });
  }
  for (const [field, format] of FIELDS) {
    if (message[field] != null) signs.push({ format, field });
  }
  if (!Array.isArray(message.content)) return signs;
  for (const [index, block] of message.content.entries()) {
    const format = formatOfBlock(block);
    if (format) signs.push({ format, field: `content[${index}]` });
  }
  return signs;
}

/**
 * Builds a format's `validate`. It refuses another format's calls and results by name. They would otherwise be
 * accepted as unknown blocks, and a cut could separate a call from its result.
 */
export function messageValidator(
  name: FormatName,
  schemaFor: (message: JsonObject) => z.ZodType,
): (message: unknown, place: string) => void {
  return (message, place) => {
    if (!isObject(message)) throw new TurnfoldError("invalid_request", `${place}: expected a message object`);
    const foreign =
      name === "generic" && message.parts
        ? undefined
        : formatSigns(message).find((sign) => sign.format !== name);
    if (foreign) {
      const problem = `belongs to the ${foreign.format} format, but the format is ${name}`;
      throw new TurnfoldError("invalid_request", `${place}.${foreign.field}: ${problem}`);
    }
    parseOrRefuse(schemaFor(message), message, place);
  };
}
