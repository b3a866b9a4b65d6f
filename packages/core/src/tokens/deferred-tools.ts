import type { Part } from "@turnfold/protocol";
import { fieldsOf } from "@turnfold/protocol/json";
import { innerParts } from "../entries/find-parts.ts";

/** The providers and the frameworks each put the mark in a place of their own. */
function isDeferred(tool: unknown): boolean {
  const { function: called, providerData, providerOptions } = fieldsOf(tool);
  return [tool, called, providerData, ...Object.values(fieldsOf(providerOptions))]
    .map(fieldsOf)
    .some((fields) => (fields.defer_loading ?? fields.deferLoading) === true);
}

/** The definitions that the model sees before it has searched for any. A namespace holds tools of its own. */
export function upFrontTools(tools: readonly unknown[]): unknown[] {
  return tools
    .filter((tool) => !isDeferred(tool))
    .map((tool) => {
      const { tools: members } = fieldsOf(tool);
      return Array.isArray(members) ? { ...fieldsOf(tool), tools: upFrontTools(members) } : tool;
    });
}

/** The deferred definitions that a message refers to, which the provider puts in place of the references. */
export function toolsLoadedBy(parts: readonly Part[], tools: readonly unknown[]): unknown[] {
  const names = new Set(
    innerParts(parts).flatMap((part) => (part.type === "other" ? referencesIn(part.value) : [])),
  );
  if (names.size === 0) return [];
  return tools.filter(
    (tool) => isDeferred(tool) && names.has(fieldsOf(tool).name ?? fieldsOf(fieldsOf(tool).function).name),
  );
}

function referencesIn(value: unknown): unknown[] {
  const fields = fieldsOf(value);
  if (fields.type === "tool_reference") return [fields.tool_name ?? fields.toolName ?? fields.name];
  return fields.type === "tool_removal" ? [] : Object.values(fields).flatMap(referencesIn);
}
