import type { Shortening } from "@turnfold/core";
import type { Message, ReasoningPart } from "@turnfold/protocol";
import { isObject, objectsIn } from "@turnfold/protocol/json";
import { type JsonObject } from "../content/json.ts";

/** Compatible servers read one of these back into the prompt. A reply that has several says the same in each. */
const TEXT_FIELDS = ["reasoning_content", "reasoning"];
const LIST_FIELDS = ["thinking_blocks", "reasoning_details"];

const asString = (value: unknown): string => (typeof value === "string" ? value : "");

export function reasoningParts(reply: Message): ReasoningPart[] {
  const items = LIST_FIELDS.map((field) => objectsIn(reply[field])).find((list) => list.length > 0) ?? [];
  const text =
    TEXT_FIELDS.map((field) => asString(reply[field])).find(Boolean) ??
    items.map((item) => asString(item.thinking ?? item.text ?? item.summary)).join("");
  const encrypted = items.map((item) => asString(item.data)).join("");
  return text || encrypted ? [{ type: "reasoning", text, ...(encrypted && { encrypted }) }] : [];
}

/** The fields to overwrite. What is signed stays as it is. */
export function shortenReasoning(reply: Message, how: Shortening): JsonObject {
  const fields: JsonObject = {};
  for (const field of TEXT_FIELDS)
    if (typeof reply[field] === "string") fields[field] = how.clip(reply[field]);
  if (Array.isArray(reply.reasoning_details)) {
    fields.reasoning_details = reply.reasoning_details.map((item: unknown) =>
      isObject(item) && typeof item.text === "string" && !item.signature
        ? { ...item, text: how.clip(item.text) }
        : item,
    );
  }
  return fields;
}
