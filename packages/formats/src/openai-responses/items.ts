import type { Message } from "@turnfold/protocol";
import { z } from "zod";
import { responsesContent } from "./content.ts";

export type ItemKind = "message" | "reasoning" | "call" | "result" | "reference" | "setting" | "hosted";

/** Items that the application puts in to steer the model. */
const SETTINGS = new Set([
  "additional_tools",
  "configuration_update",
  "current_time_reminder",
  "compaction_trigger",
  "compaction",
]);

/** Calls and results are known by their `call_id`, so that kinds which the API adds later pair too. */
export function itemKind(item: Message): ItemKind {
  const { type } = item;
  const isBareId = item.id !== undefined && item.role === undefined && item.content === undefined;
  if (typeof type !== "string") return isBareId ? "reference" : "message";
  if (type === "message" || type === "reasoning") return type;
  if (type === "item_reference") return "reference";
  if (SETTINGS.has(type)) return "setting";
  if (typeof item[linkField(item)] !== "string") return "hosted";
  return type.endsWith("_output") || type === "mcp_approval_response" ? "result" : "call";
}

/** The field that ties a call to its result. */
export function linkField(item: Message): string {
  if (item.type === "mcp_approval_response") return "approval_request_id";
  if (item.type === "mcp_approval_request") return "id";
  return item.type === "local_shell_call_output" && item.call_id === undefined ? "id" : "call_id";
}

const INPUT_FIELDS = ["arguments", "input", "action", "actions", "operation", "code"];
const OUTPUT_FIELDS = ["output", "result"];

export const inputField = (call: Message): string | undefined =>
  INPUT_FIELDS.find((field) => call[field] != null);
export const outputField = (result: Message): string | undefined =>
  OUTPUT_FIELDS.find((field) => result[field] != null);

/** Whether a result's output is content: a string, or text, images and files. */
export const holdsContent = (result: Message): boolean =>
  result.type === "function_call_output" || result.type === "custom_tool_call_output";

const messageSchema = z.object({
  role: z.enum(["user", "assistant", "system", "developer"]),
  content: responsesContent.schema,
});
const contentResultSchema = z.object({ call_id: z.string().nullish(), output: responsesContent.schema });
const anyItemSchema = z.object({ type: z.string().nullish() });

const SCHEMAS = new Map<unknown, z.ZodType>([
  [
    "reasoning",
    z.object({
      summary: responsesContent.schema.nullish(),
      content: responsesContent.schema.nullish(),
      encrypted_content: z.string().nullish(),
    }),
  ],
  ["function_call", z.object({ call_id: z.string(), name: z.string(), arguments: z.string() })],
  ["custom_tool_call", z.object({ call_id: z.string(), name: z.string(), input: z.string() })],
  ["function_call_output", contentResultSchema],
  ["custom_tool_call_output", contentResultSchema.extend({ call_id: z.string() })],
  [
    "computer_call_output",
    z.object({
      call_id: z.string(),
      output: z.object({ image_url: z.string().nullish(), file_id: z.string().nullish() }),
    }),
  ],
  [
    "shell_call_output",
    z.object({
      call_id: z.string(),
      output: z.array(
        z.object({ stdout: z.string(), stderr: z.string(), outcome: z.looseObject({}).nullish() }),
      ),
    }),
  ],
]);

export function itemSchemaFor(item: Message): z.ZodType {
  return itemKind(item) === "message" ? messageSchema : (SCHEMAS.get(item.type) ?? anyItemSchema);
}
