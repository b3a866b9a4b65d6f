import { isDeepStrictEqual } from "node:util";
import { asText, textOf } from "@turnfold/core";
import { parseOrRefuse, type Role, type ToolResultPart } from "@turnfold/protocol";
import { isObject, parseJson } from "@turnfold/protocol/json";
import { z } from "zod";
import type { Block } from "../../content/blocks.ts";
import { parseArguments } from "../../content/call-arguments.ts";
import { type JsonObject } from "../../content/json.ts";
import { refusal } from "../refusal.ts";
import { fieldsOf, type LangChainType, langChainTypeOf, recordLike, withFields } from "./langchain-shapes.ts";
import type { PlacedRecord, SavedList } from "./source.ts";
import type { TracedMessage, TracedPart } from "./traced-message.ts";

const optionalText = z.string().nullish();
const blocksSchema = z.array(z.union([z.string(), z.looseObject({ type: z.string() })]));
const callSchema = z.looseObject({ id: optionalText, name: optionalText, args: z.unknown().optional() });
const openAiCallSchema = z.object({
  id: z.string(),
  function: z.object({ name: z.string(), arguments: z.string() }),
});
const fieldsSchema = z.looseObject({
  content: z.union([z.string(), blocksSchema]).nullish(),
  content_blocks: blocksSchema.nullish(),
  tool_calls: z.array(callSchema).nullish(),
  invalid_tool_calls: z.array(callSchema).nullish(),
  additional_kwargs: z.looseObject({ tool_calls: z.unknown().optional() }).nullish(),
  response_metadata: z.looseObject({}).nullish(),
});
type Fields = z.infer<typeof fieldsSchema>;

const ROLES: Record<LangChainType, Role> = {
  system: "system",
  human: "user",
  ai: "assistant",
  tool: "tool",
  function: "note",
  generic: "user",
};

/** Some providers repeat a call as a content block. Each such type has its arguments in this field. */
const CALL_BLOCKS = new Map([
  ["tool_use", "input"],
  ["tool_call", "args"],
  ["function_call", "arguments"],
]);

/** Other programs also have records of type `system` or `tool`, so those alone are no sign. */
export const isLangChainDump = (records: readonly PlacedRecord[]): boolean =>
  records.some(
    ({ record }) => record.role === undefined && /^(human|ai)$/.test(langChainTypeOf(record) ?? ""),
  );

/** Reads LangChain's messages, from JavaScript or Python, as `generic` messages. */
export function readLangChain(records: readonly PlacedRecord[]): SavedList {
  const history = records.map(({ record, place }, savedAt) => {
    const type = langChainTypeOf(record);
    if (!type)
      throw refusal(place, "is not a system, human, AI, tool, function or chat message of LangChain");
    const fields = parseOrRefuse(fieldsSchema, fieldsOf(record), place);
    if (fields.content == null && !fields.content_blocks && !fields.tool_calls)
      throw refusal(place, 'a LangChain message needs "content"');
    return { message: { ...messageOf(type, fields), savedAt }, place };
  });
  const model = records
    .map(({ record }) => (fieldsOf(record) as Fields).response_metadata)
    .map((metadata) => metadata?.model_name ?? metadata?.model)
    .findLast((name) => typeof name === "string");

  function toRecord(message: TracedMessage): JsonObject {
    const { savedAt } = message;
    if (savedAt === undefined) return newRecord(records[0]!.record, message);
    const { record } = records[savedAt]!;
    const isSame = isDeepStrictEqual(message, parseJson(JSON.stringify(history[savedAt]!.message)));
    return isSame ? record : withFields(record, revisions(fieldsOf(record), message));
  }
  return {
    format: "generic",
    history,
    model,
    toRecords: (context) => (context as TracedMessage[]).map(toRecord),
  };
}

function blocksOf({ content, content_blocks: standard }: Fields): Block[] {
  const blocks = standard ?? (typeof content === "string" ? [content] : (content ?? []));
  return blocks.map((block) => (typeof block === "string" ? { type: "text", text: block } : block));
}

function messageOf(type: LangChainType, fields: Fields): TracedMessage {
  const content = blocksOf(fields).flatMap((block, savedAt) =>
    CALL_BLOCKS.has(block.type) || block.text === "" ? [] : [{ ...partOf(block), savedAt }],
  );
  if (type !== "tool") {
    const role =
      type === "generic" && (fields.role === "assistant" || fields.role === "system")
        ? fields.role
        : ROLES[type];
    return { role, parts: [...content, ...callsOf(fields)] };
  }
  const result: ToolResultPart = {
    type: "toolResult",
    callId: fields.tool_call_id as string,
    content: content as ToolResultPart["content"],
    ...(typeof fields.name === "string" && { name: fields.name }),
    ...(fields.status === "error" && { isError: true }),
  };
  return { role: "tool", parts: [result] };
}

/** Old dumps have a reply's calls only in OpenAI's own form. */
function callsOf(fields: Fields): TracedPart[] {
  const calls = [...(fields.tool_calls ?? []), ...(fields.invalid_tool_calls ?? [])];
  if (calls.length > 0)
    return calls.map(({ id, name, args }) => ({
      type: "toolCall",
      id: id ?? "",
      name: name ?? "",
      input: args ?? {},
    }));
  const raw = z.array(openAiCallSchema).safeParse(fields.additional_kwargs?.tool_calls).data ?? [];
  return raw.map(({ id, function: { name, arguments: text } }) => ({
    type: "toolCall",
    id,
    name,
    input: parseArguments(text),
  }));
}

function partOf(block: Block): TracedPart {
  const { type, image_url: image } = block;
  if (type === "redacted_thinking")
    return { type: "reasoning", text: "", encrypted: asText(block.data), signed: true };
  if (type === "thinking" || type === "reasoning") {
    const text = asText(block.thinking ?? block.reasoning ?? block.summary);
    return { type: "reasoning", text, ...(Boolean(block.signature) && { signed: true }) };
  }
  if (typeof block.text === "string") return { type: "text", text: block.text };
  const holder = [image, block.source, block.file, block.input_audio].find(isObject) ?? block;
  const source = [
    image,
    holder.url,
    holder.data,
    holder.base64,
    holder.file_data,
    holder.file_id,
    holder.fileId,
  ].find((value) => typeof value === "string");
  if (source === undefined) return { type: "other", value: block };
  const mediaType = [holder.mimeType, holder.mime_type, holder.media_type].find(
    (value) => typeof value === "string",
  );
  return { type: type.startsWith("image") ? "image" : "file", source, ...(mediaType && { mediaType }) };
}

/** The fields of a message that was shortened, or that lost its signed reasoning. */
function revisions(fields: Fields, { parts }: TracedMessage): JsonObject {
  const saved = blocksOf(fields);
  const calls = parts.filter((part) => part.type === "toolCall");
  const said = parts.flatMap((part): TracedPart[] =>
    part.type === "toolResult" ? part.content : part.type === "toolCall" ? [] : [part],
  );
  const blocks = said.map((part): Block => {
    const block = saved[part.savedAt ?? -1];
    if (block && part.type !== "text") return block;
    return { ...(block?.text !== undefined ? block : { type: "text" }), text: textOf([part]) };
  });
  const callBlocks = saved.flatMap((block) => {
    const field = CALL_BLOCKS.get(block.type);
    const input = calls.find(({ id }) => id === (block.call_id ?? block.id))?.input;
    return field && input ? [{ ...block, [field]: field === "arguments" ? asText(input) : input }] : [];
  });
  const [result] = parts;
  return {
    [fields.content_blocks ? "content_blocks" : "content"]:
      typeof fields.content === "string" && !fields.content_blocks
        ? textOf(said)
        : [...blocks, ...callBlocks],
    ...(result?.type === "toolResult" && { tool_call_id: result.callId }),
    ...(calls.length > 0 && {
      tool_calls: calls
        .filter(({ input }) => isObject(input))
        .map(({ id, name, input }) => ({ type: "tool_call", id, name, args: input })),
      // LangChain would take these copies of the calls in place of the shortened ones.
      tool_call_chunks: undefined,
      additional_kwargs: { ...fields.additional_kwargs, tool_calls: undefined },
    }),
  };
}

function newRecord(sample: JsonObject, { role, parts }: TracedMessage): JsonObject {
  const [first] = parts;
  const content = textOf(parts);
  return first?.type === "toolResult"
    ? recordLike(sample, "tool", { content, tool_call_id: first.callId, name: first.name, status: "error" })
    : recordLike(sample, role === "assistant" ? "ai" : "human", { content });
}
