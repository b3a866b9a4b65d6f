import { asText } from "@turnfold/core";
import { isObject } from "@turnfold/protocol/json";
import { z } from "zod";
import {
  type Block,
  type BlockKind,
  blockKind,
  ContentRules,
  refusalBlock,
  textBlock,
} from "../content/blocks.ts";
import { filePart } from "../content/file-part.ts";
import { type JsonObject } from "../content/json.ts";

const optionalText = z.string().nullish();

const thinkingBlock = blockKind(
  { thinking: z.unknown(), data: z.unknown() },
  {
    view: ({ thinking = "", data }) => [
      { type: "reasoning", text: asText(thinking), ...(typeof data === "string" && { encrypted: data }) },
    ],
  },
);

function recordingUrl(block: Block): unknown {
  const recording = block.type === "video_url" || block.type === "audio_url" ? block[block.type] : undefined;
  return isObject(recording) ? recording.url : recording;
}

const recordingBlock = blockKind(
  { type: z.string() },
  {
    view: (block) => [
      filePart({ mediaType: block.type.replace("_url", ""), reference: recordingUrl(block) as string }),
    ],
  },
);

export const chatContent = new ContentRules(
  {
    text: textBlock,
    refusal: refusalBlock,
    image_url: blockKind(
      { image_url: z.union([z.string(), z.object({ url: z.string() })]) },
      {
        view: ({ image_url: image }) => [
          { type: "image", source: typeof image === "string" ? image : image.url },
        ],
      },
    ),
    input_audio: blockKind(
      { input_audio: z.object({ data: z.string(), format: z.string() }) },
      {
        view: ({ input_audio: audio }) => [
          filePart({ mediaType: `audio/${audio.format}`, data: audio.data }),
        ],
      },
    ),
    file: blockKind(
      { file: z.object({ filename: optionalText, file_data: optionalText, file_id: optionalText }) },
      {
        view: ({ file }) => [
          filePart({ name: file.filename, data: file.file_data, reference: file.file_id }),
        ],
      },
    ),
  },
  "text",
  compatibleServerKind,
);

/** Blocks that only compatible servers and gateways have. Their shapes vary, so no shape is refused. */
function compatibleServerKind(block: Block): BlockKind | undefined {
  if (block.type === "redacted_thinking" || (block.type === "thinking" && block.signature))
    return thinkingBlock;
  return typeof recordingUrl(block) === "string" ? recordingBlock : undefined;
}

/** Some compatible servers send `arguments` as an object, or leave it out. */
const functionSchema = z.object({ name: z.string(), arguments: z.unknown().optional() });

const toolCallSchema = z
  .object({
    id: z.string(),
    type: optionalText,
    function: functionSchema.nullish(),
    custom: z.object({ name: z.string(), input: z.string() }).nullish(),
  })
  .refine((call) => call.function ?? call.custom ?? (call.type && call.type !== "function"), {
    path: ["function"],
    error: "expected the function's name and arguments",
  });
export type ChatToolCall = z.output<typeof toolCallSchema>;

const chatMessageSchema = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["system", "developer", "user"]), content: chatContent.schema }),
  z.object({
    role: z.literal("assistant"),
    content: chatContent.schema.nullish(),
    refusal: optionalText,
    tool_calls: z.array(toolCallSchema).nullish(),
    function_call: functionSchema.nullish(),
  }),
  z.object({ role: z.literal("tool"), tool_call_id: z.string(), content: chatContent.schema.nullish() }),
  z.object({ role: z.literal("function"), name: z.string(), content: chatContent.schema.nullish() }),
]);
export type ChatMessage = z.output<typeof chatMessageSchema> & JsonObject;

export const chatSchemaFor = (): z.ZodType => chatMessageSchema;

/** The deprecated `function_call` has no id, and its result names the function. */
export const legacyCallId = (name: string): string => `function_call:${name}`;
