import {
  AIMessage,
  type BaseMessage,
  HumanMessage,
  SystemMessage,
  ToolMessage,
} from "@langchain/core/messages";
import type { GenericMessage, Part, Role } from "@turnfold/protocol";
import { withoutGatewayThinking } from "@turnfold/protocol/signed-reasoning";
import { reviseBlocks, reviseContent, type Revision } from "../generic/align-parts.ts";
import {
  attachmentPart,
  type ContentPart,
  otherPart,
  reasoningPart,
  textIn,
  textPart,
} from "../generic/parts.ts";
import { viewCodec } from "../generic/view-codec.ts";

/** A content block in LangChain's standard shape, or in a provider's. */
interface Block {
  type: string;
  id?: string;
  text?: string;
  thinking?: string;
  reasoning?: string;
  signature?: string;
  data?: string | Uint8Array;
  url?: string;
  fileId?: string;
  mimeType?: string;
  mime_type?: string;
  image_url?: string | { url: string };
  source?: { type?: string; data?: string; url?: string; file_id?: string; media_type?: string };
  file?: { file_data?: string; file_id?: string };
  input_audio?: { data: string };
  tool_use_id?: string;
  toolCallId?: string;
  caller?: { tool_id?: string };
  /** The provider's own block, inside one of type `non_standard`. */
  value?: { type?: string };
}

const ROLES: Record<string, Role> = { system: "system", ai: "assistant", tool: "tool" };
/** Some providers repeat a tool call as a content block. This maps each such type to the field with its arguments. */
const CALL_ARGUMENTS: Record<string, string> = { tool_use: "input", tool_call: "args" };
const PROVIDER_RUN_CALL = /^(server_tool_call|\w+_tool_use)$/;
const SETTINGS = new Set(["tool_addition", "tool_removal", "additional_tools", "configuration_update"]);

const typeOf = (block: Block): string => block.value?.type ?? block.type;

export const messageCodec = viewCodec<BaseMessage>({
  toView,
  // Message ids are made up anew for each run.
  essence: (message) => [
    message.type,
    message.name,
    message.content,
    callsOf(message),
    (message as ToolMessage).tool_call_id,
  ],
  revise,
  unsigned(message) {
    const fields = withoutGatewayThinking(message.additional_kwargs);
    return fields === message.additional_kwargs
      ? message
      : copyWith(message, blocksOf(message), { additional_kwargs: fields });
  },
  textMessage: (role, text) => (role === "user" ? new HumanMessage(text) : new AIMessage(text)),
  fromSetting: (content) => new SystemMessage({ content: content as SystemMessage["content"] }),
  placeholder: ({ callId, name }, content) =>
    new ToolMessage({ tool_call_id: callId, name, content, status: "error" }),
});

function toView(message: BaseMessage): GenericMessage {
  const blocks = blocksOf(message);
  if (ToolMessage.isInstance(message)) {
    const { tool_call_id: callId, name, status } = message;
    const content = blocks.map(toContentPart);
    return {
      role: "tool",
      parts: [{ type: "toolResult", callId, name, content, isError: status === "error" }],
    };
  }
  const calls = callsOf(message).map(({ id = "", name, args }): Part => {
    const partOf = blocks.find((block) => block.id === id)?.caller?.tool_id;
    return { type: "toolCall", id, name, input: args, ...(partOf && { partOf }) };
  });
  const settings = blocks.filter((block) => SETTINGS.has(typeOf(block)));
  // An agent names its own replies, and a reload may not, so only others' names tell messages apart.
  const name = AIMessage.isInstance(message) ? undefined : message.name;
  return {
    role: ROLES[message.type] ?? "user",
    parts: [...blocks.map(toPart), ...calls],
    ...(name && { name }),
    ...(settings.length > 0 && {
      setting: settings,
      standsAlone: settings.some((block) => typeOf(block) === "configuration_update"),
    }),
    ...(blocks.some((block) => typeOf(block) === "compaction") && { compaction: true }),
  };
}

function blocksOf({ content }: BaseMessage): Block[] {
  if (typeof content !== "string") return content as Block[];
  return content ? [{ type: "text", text: content }] : [];
}

function callsOf(message: BaseMessage): NonNullable<AIMessage["tool_calls"]> {
  return (message as AIMessage).tool_calls ?? [];
}

function toPart(block: Block): Part {
  if (block.type in CALL_ARGUMENTS) return { type: "other", value: block.id };
  if (block.type === "redacted_thinking") return reasoningPart("", { encrypted: block.data, signed: true });
  if (block.type !== "thinking" && block.type !== "reasoning") return toContentPart(block);
  return reasoningPart(block.thinking ?? block.reasoning ?? "", { signed: block.signature });
}

function toContentPart(block: Block): ContentPart {
  const { source, image_url: image, file } = block;
  const text = block.text ?? (source?.type === "text" ? source.data : undefined);
  if (text !== undefined) return textPart(text);
  const data =
    (typeof image === "string" ? image : image?.url) ??
    block.data ??
    block.url ??
    block.fileId ??
    source?.data ??
    source?.url ??
    source?.file_id ??
    file?.file_data ??
    file?.file_id ??
    block.input_audio?.data;
  if (typeof data !== "string" && !(data instanceof Uint8Array)) {
    const callId = PROVIDER_RUN_CALL.test(block.type) ? block.id : undefined;
    return otherPart(block, { callId, partOf: block.tool_use_id ?? block.toolCallId });
  }
  return attachmentPart(data, block.mimeType ?? block.mime_type ?? source?.media_type ?? block.type);
}

function revise(message: BaseMessage, revisions: Revision[]): BaseMessage {
  const blocks = blocksOf(message);
  const [first] = revisions;
  if (typeof first === "object" && first.type === "toolResult") {
    return copyWith(message, reviseContent(blocks, first.content, toContentPart, reviseBlock), {
      tool_call_id: first.callId,
    });
  }
  const calls = reviseBlocks(callsOf(message), revisions.slice(blocks.length), (call, part) =>
    part.type === "toolCall" ? { ...call, id: part.id, args: part.input as typeof call.args } : call,
  );
  const content = reviseBlocks(blocks, revisions, reviseBlock).flatMap((block) => {
    const field = CALL_ARGUMENTS[block.type];
    const call = calls.find(({ id }) => id === block.id);
    if (!field) return [block];
    return call ? [{ ...block, [field]: call.args }] : [];
  });
  if (!AIMessage.isInstance(message)) return copyWith(message, content);
  // The OpenAI integration would send these records of the provider's reply in place of the revised one.
  return copyWith(message, content, {
    tool_calls: calls,
    additional_kwargs: { ...message.additional_kwargs, tool_calls: undefined },
    response_metadata: { ...message.response_metadata, output: undefined },
  });
}

function reviseBlock(block: Block, part: Part): Block {
  if (part.type === "other" && typeof part.value === "object") return part.value as Block;
  if (part.type === "reasoning") return { ...block, [block.type]: part.text };
  const text = textIn([part]);
  if (!text) return block;
  return block.type === "text" ? { ...block, text } : { type: "text", text };
}

/** Keeps the message's class. `lc_kwargs` is what LangChain serializes. */
function copyWith(message: BaseMessage, blocks: Block[], fields: object = {}): BaseMessage {
  const content = typeof message.content === "string" ? (blocks[0]?.text ?? "") : blocks;
  const changes = { ...fields, content };
  const copy = Object.create(Object.getPrototypeOf(message) as object) as BaseMessage;
  return Object.assign(copy, message, changes, { lc_kwargs: { ...message.lc_kwargs, ...changes } });
}
