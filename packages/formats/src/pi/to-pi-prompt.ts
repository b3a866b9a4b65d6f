import { asText } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import { type JsonObject } from "../content/json.ts";

/** A system prompt and tools that are kept beside the messages, as the system message in which Pi keeps them. */
export function toPiPrompt(system: string | unknown[] = [], tools: unknown[] = []): Message[] {
  const blocks = typeof system === "string" ? [system] : system;
  const content = blocks.map((block) => asText(isObject(block) ? (block.text ?? block) : block)).join("\n\n");
  const toolsAdded = tools.filter(isObject).map(toPiTool);
  return content || toolsAdded.length > 0 ? [{ role: "system", content, toolsAdded }] : [];
}

function toPiTool(given: JsonObject): JsonObject {
  const tool = [given.function, given.custom].find(isObject) ?? given;
  return {
    // A tool that the provider runs may have only a type.
    name: asText(tool.name ?? tool.type),
    description: asText(tool.description),
    parameters: tool.parameters ??
      tool.input_schema ??
      tool.inputSchema ?? { type: "object", properties: {} },
  };
}
