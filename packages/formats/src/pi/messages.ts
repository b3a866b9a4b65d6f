import { isObject } from "@turnfold/protocol/json";
import { z } from "zod";
import { blockKind, ContentRules, textBlock } from "../content/blocks.ts";
import { parseArguments } from "../content/call-arguments.ts";
import { type JsonObject, clipStrings } from "../content/json.ts";

const plainKinds = {
  text: textBlock,
  image: blockKind(
    { data: z.string(), mimeType: z.string() },
    { view: ({ data, mimeType }) => [{ type: "image", source: data, mediaType: mimeType }] },
  ),
};

/** Text and images: the content of every role but the assistant. */
export const plainContent = new ContentRules(plainKinds);

export const replyContent = new ContentRules({
  ...plainKinds,
  thinking: blockKind(
    {
      thinking: z.string().nullish(),
      thinkingSignature: z.string().nullish(),
      redacted: z.boolean().nullish(),
    },
    {
      view: ({ thinking, thinkingSignature, redacted }) => {
        const encrypted = hiddenReasoning(thinkingSignature ?? "", !thinking || redacted === true);
        return [{ type: "reasoning", text: thinking ?? "", ...(encrypted && { encrypted }) }];
      },
      shorten: ({ thinking, thinkingSignature }, how) =>
        thinking && !thinkingSignature ? { thinking: how.clip(thinking) } : {},
    },
  ),
  toolCall: blockKind(
    { id: z.string(), name: z.string(), arguments: z.unknown().optional() },
    {
      view: (call) => [{ type: "toolCall", id: call.id, name: call.name, input: call.arguments ?? {} }],
      shorten: (call, how) => ({ arguments: clipStrings(call.arguments, how) }),
    },
  ),
});

/** For OpenAI's models the signature is the whole reasoning item as JSON, and the visible text only its summary. */
function hiddenReasoning(signature: string, hasNoText: boolean): string | undefined {
  const item = signature.startsWith("{") ? parseArguments(signature) : undefined;
  if (isObject(item)) return typeof item.encrypted_content === "string" ? item.encrypted_content : undefined;
  return hasNoText ? signature : undefined;
}

/** Pi reads missing content as empty, because old and edited files have it. */
const content = plainContent.schema.nullish();
const tools = z.array(z.looseObject({ name: z.string() })).nullish();

const piMessageSchema = z.discriminatedUnion("role", [
  z.object({
    role: z.literal("system"),
    content,
    sections: z.record(z.string(), z.string().nullable()).nullish(),
    toolsAdded: tools,
    toolsRemoved: tools,
  }),
  z.object({ role: z.enum(["user", "custom"]), content }),
  z.object({ role: z.literal("assistant"), content: replyContent.schema.nullish() }),
  z.object({
    role: z.literal("toolResult"),
    toolCallId: z.string(),
    toolName: z.string().nullish(),
    content,
  }),
  z.object({ role: z.literal("bashExecution"), command: z.string(), output: z.string().nullish() }),
  z.object({ role: z.enum(["branchSummary", "compactionSummary"]), summary: z.string() }),
]);
export type PiMessage = z.output<typeof piMessageSchema> & JsonObject;

const PI_ROLES = new Set<unknown>([
  "system",
  "user",
  "custom",
  "assistant",
  "toolResult",
  "bashExecution",
  "branchSummary",
  "compactionSummary",
]);
const OPENAI_ROLES = new Set<unknown>(["tool", "function", "developer"]);
const anyRoleSchema = z.object({ role: z.string() });

/** Applications built on Pi may add roles of their own. */
export const isApplicationRole = (role: unknown): boolean => !PI_ROLES.has(role) && !OPENAI_ROLES.has(role);

export const piSchemaFor = (message: JsonObject): z.ZodType =>
  isApplicationRole(message.role) ? anyRoleSchema : piMessageSchema;
