import type { AgentInputItem } from "@openai/agents";
import type { GenericMessage, MessageView, OtherPart, Part, ToolResultPart } from "@turnfold/protocol";
import { parseJson } from "@turnfold/protocol/json";
import { withoutGatewayThinking } from "@turnfold/protocol/signed-reasoning";
import { callIdOf, reviseBlocks, reviseContent } from "../generic/align-parts.ts";
import { type ContentPart, otherPart, reasoningPart, textIn, textPart } from "../generic/parts.ts";
import { viewCodec } from "../generic/view-codec.ts";
import { type ItemBlock, reviseBlock, toContentPart } from "./content-blocks.ts";

/** The SDK has no items of its own for these, and passes them on in `providerData`. */
const SETTINGS = new Set<unknown>(["additional_tools", "configuration_update"]);

export const itemCodec = viewCodec<AgentInputItem>({
  toView(item): GenericMessage {
    const view = viewItem(item);
    if (item.type === "compaction") return { ...view, compaction: true };
    const type: unknown = item.providerData?.type;
    return SETTINGS.has(type)
      ? { ...view, setting: item, standsAlone: type === "configuration_update" }
      : view;
  },
  revise(item, revisions) {
    const [part] = revisions.filter((revision) => typeof revision !== "string");
    if ("role" in item && typeof item.content !== "string") {
      const textType = item.role === "assistant" ? "output_text" : "input_text";
      const content = reviseBlocks<ItemBlock>(item.content, revisions, reviseBlock(textType));
      return { ...item, content } as AgentInputItem;
    }
    if (!part) return item;
    const callId = callIdOf(part);
    return reviseItem(callId ? ({ ...item, callId } as AgentInputItem) : item, part);
  },
  unsigned(item) {
    if (!("role" in item) || item.role !== "assistant" || !Array.isArray(item.content))
      return withoutGatewayThinking(item);
    const content = item.content.map(withoutGatewayThinking);
    const isSame = content.every((block, index) => block === item.content[index]);
    return withoutGatewayThinking(isSame ? item : { ...item, content });
  },
  textMessage: (role, text) =>
    role === "user"
      ? { type: "message", role, content: text }
      : { type: "message", role, status: "completed", content: [{ type: "output_text", text }] },
  fromSetting: (setting) => setting as AgentInputItem,
  placeholder({ callId, name = "" }, output, earlier) {
    switch (earlier.findLast((item) => "callId" in item && item.callId === callId)?.type) {
      case "shell_call":
        return { type: "shell_call_output", callId, output: [shellError(output)] };
      case "apply_patch_call":
        return { type: "apply_patch_call_output", callId, status: "failed", output };
      case "computer_call":
        // What the SDK itself sends for an action that failed.
        return { type: "computer_call_result", callId, output: { type: "computer_screenshot", data: "" } };
      default:
        return { type: "function_call_result", callId, name, status: "completed", output };
    }
  },
});

function viewItem(item: AgentInputItem): MessageView {
  if ("role" in item) {
    const parts = blocksOf(item.content).map(toContentPart);
    return item.role === "assistant"
      ? { role: "assistant", parts, fragment: true }
      : { role: item.role, parts };
  }
  switch (item.type) {
    case "reasoning": {
      const text = (item.rawContent ?? item.content).map((block) => block.text).join("\n");
      const data = item.providerData ?? {};
      // A model of the AI SDK puts its fields under its provider's name.
      const holders = [data, ...(Object.values(data) as Array<typeof data | null>)];
      const signed =
        holders.some((fields) => fields?.signature ?? fields?.redactedData) ||
        withoutGatewayThinking(item) !== item;
      return fragment(
        reasoningPart(text, { encrypted: data.encryptedContent ?? data.encrypted_content, signed }),
      );
    }
    case "function_call":
      return fragment({
        type: "toolCall",
        id: item.callId,
        name: item.name,
        input: parseArguments(item.arguments),
        ...programOf(item),
      });
    case "computer_call":
      return fragment({
        type: "toolCall",
        id: item.callId,
        name: "computer",
        input: item.actions ?? item.action,
      });
    case "shell_call":
      return fragment({
        type: "toolCall",
        id: item.callId,
        name: "shell",
        input: item.action,
        ...programOf(item),
      });
    case "apply_patch_call":
      return fragment({
        type: "toolCall",
        id: item.callId,
        name: "apply_patch",
        input: item.operation,
        ...programOf(item),
      });
    case "function_call_result":
      return result(item.callId, blocksOf(item.output).map(toContentPart), item.name);
    case "computer_call_result":
      return result(item.callId, [{ type: "image", source: item.output.data }]);
    case "shell_call_output":
      return result(
        item.callId,
        item.output.flatMap(({ stdout, stderr }) => [textPart(stdout), textPart(stderr)]),
      );
    case "apply_patch_call_output":
      return result(item.callId, [textPart(item.output ?? item.status)]);
    default:
      return fragment(unreadPart(item));
  }
}

function programOf({ caller }: { caller?: { type: string; callerId?: string } }): { partOf?: string } {
  return caller?.callerId ? { partOf: caller.callerId } : {};
}

function unreadPart(item: AgentInputItem): OtherPart {
  // A hosted call holds its own result.
  if (item.type === "hosted_tool_call") {
    const callId = item.id ?? item.name;
    return otherPart(item, { callId, partOf: callId, ...programOf(item) });
  }
  const { callId, call_id: sameId } = item as { callId?: string; call_id?: string };
  return otherPart(item, { [item.type?.endsWith("_output") ? "partOf" : "callId"]: callId ?? sameId });
}

function reviseItem(item: AgentInputItem, part: Part): AgentInputItem {
  if ("role" in item) return { ...item, content: textIn([part]) } as AgentInputItem;
  if (part.type === "toolResult") return reviseResult(item, part.content);
  if (part.type === "other") return part.value as AgentInputItem;
  if (item.type === "reasoning" && part.type === "reasoning") {
    const { text } = part;
    return item.rawContent
      ? { ...item, content: [], rawContent: [{ type: "reasoning_text" as const, text }] }
      : { ...item, content: [{ type: "input_text", text }] };
  }
  if (part.type !== "toolCall") return item;
  const { input } = part;
  if (item.type === "shell_call") return { ...item, action: input as typeof item.action };
  if (item.type === "apply_patch_call") return { ...item, operation: input as typeof item.operation };
  if (item.type !== "function_call") return item;
  return { ...item, arguments: typeof input === "string" ? input : JSON.stringify(input) };
}

/** A screenshot stays as it is, since its result can hold nothing else. */
function reviseResult(item: AgentInputItem, content: ToolResultPart["content"]): AgentInputItem {
  if (item.type === "apply_patch_call_output") return { ...item, output: textIn(content) };
  if (item.type === "shell_call_output") {
    const text = (index: number): string => textIn(content.slice(index, index + 1));
    const output = item.output.map((run, index) => ({
      ...run,
      stdout: text(2 * index),
      stderr: text(2 * index + 1),
    }));
    return { ...item, output };
  }
  if (item.type !== "function_call_result") return item;
  if (typeof item.output === "string") return { ...item, output: textIn(content) };
  const isList = Array.isArray(item.output);
  const blocks = reviseContent(
    blocksOf(item.output),
    content,
    toContentPart,
    reviseBlock(isList ? "input_text" : "text"),
  );
  return { ...item, output: isList ? blocks : blocks[0] } as AgentInputItem;
}

function blocksOf(content: string | ItemBlock | ItemBlock[]): ItemBlock[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : [content].flat();
}

function fragment(part: Part): MessageView {
  return { role: "assistant", parts: [part], fragment: true };
}

function result(callId: string, content: ContentPart[], name?: string): MessageView {
  return { role: "tool", parts: [{ type: "toolResult", callId, name, content }] };
}

function shellError(stderr: string): {
  stdout: string;
  stderr: string;
  outcome: { type: "exit"; exitCode: null };
} {
  return { stdout: "", stderr, outcome: { type: "exit", exitCode: null } };
}

function parseArguments(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}
