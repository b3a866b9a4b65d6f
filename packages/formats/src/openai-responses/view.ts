import { textOf } from "@turnfold/core";
import type { Message, MessageView, OtherPart, Part, ToolResultPart } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import { type Block, type Content, textParts } from "../content/blocks.ts";
import { parseArguments } from "../content/call-arguments.ts";
import { type JsonObject, stableValue } from "../content/json.ts";
import { responsesContent } from "./content.ts";
import { holdsContent, inputField, itemKind, linkField, outputField } from "./items.ts";

export interface ShellOutput {
  stdout: string;
  stderr: string;
  outcome?: JsonObject | null;
}

export function viewResponsesItem(item: Message): MessageView {
  switch (itemKind(item)) {
    case "message": {
      const parts = responsesContent.view(item.content as Content);
      return item.role === "assistant"
        ? fragment(parts)
        : { role: item.role === "user" ? "user" : "system", parts };
    }
    case "reasoning":
      return fragment([reasoningPart(item)]);
    case "call":
      return fragment([callPart(item)]);
    case "result":
      return { role: "tool", parts: [resultPart(item)] };
    case "reference":
      return fragment([{ type: "other", value: { type: "item_reference", id: item.id } }]);
    case "setting":
      return {
        role: item.role === "developer" ? "system" : "note",
        parts: [
          item.type === "compaction"
            ? reasoningPart({ encrypted_content: item.encrypted_content })
            : opaque(item),
        ],
      };
    case "hosted":
      return hostedView(item);
  }
}

function fragment(parts: Part[]): MessageView {
  return { role: "assistant", parts, fragment: true };
}

function opaque({ id: _id, status: _status, ...item }: Message): OtherPart {
  return { type: "other", value: stableValue(item) };
}

function hostedView(item: Message): MessageView {
  // A function's output may be sent with no call to answer.
  if (holdsContent(item)) return { role: "note", parts: responsesContent.view(item.output as Content) };
  const { result, ...rest } = item;
  const isImage = item.type === "image_generation_call" && typeof result === "string";
  // A hosted call holds its own result, and callers may strip its id, so its type serves as one.
  const link = String(item.type).endsWith("_call") ? { callId: String(item.type) } : {};
  const part: Part = { ...opaque(isImage ? rest : item), ...link, ...programOf(item) };
  return fragment(isImage ? [part, { type: "image", source: result }] : [part]);
}

function programOf({ caller }: Message): { partOf?: string } {
  return isObject(caller) && typeof caller.caller_id === "string" ? { partOf: caller.caller_id } : {};
}

function reasoningPart({ summary, content, encrypted_content: encrypted }: Message): Part {
  const text = textOf([
    ...responsesContent.view(summary as Content),
    ...responsesContent.view(content as Content),
  ]);
  return { type: "reasoning", text, ...(typeof encrypted === "string" && encrypted && { encrypted }) };
}

function callPart(call: Message): Part {
  const name = typeof call.name === "string" ? call.name : String(call.type).replace(/_call$/, "");
  const field = inputField(call);
  const input =
    field === "arguments" ? parseArguments(call.arguments) : stableValue(field ? call[field] : {});
  return { type: "toolCall", id: call[linkField(call)] as string, name, input, ...programOf(call) };
}

function resultPart(result: Message): ToolResultPart {
  const failed =
    result.type === "shell_call_output"
      ? (result.output as ShellOutput[]).some(
          ({ outcome }) => outcome?.type === "timeout" || outcome?.exit_code,
        )
      : result.status === "failed";
  const callId = result[linkField(result)] as string;
  return { type: "toolResult", callId, content: resultContent(result), ...(failed && { isError: true }) };
}

function resultContent(result: Message): ToolResultPart["content"] {
  const output = result[outputField(result) ?? "output"];
  if (holdsContent(result) || typeof output === "string")
    return responsesContent.viewResult(output as Content);
  if (result.type === "computer_call_output") {
    return responsesContent.viewResult([{ ...(output as Block), type: "computer_screenshot" }]);
  }
  if (result.type !== "shell_call_output") return [opaque({ ...result, [linkField(result)]: undefined })];
  return (output as ShellOutput[]).flatMap(({ stdout, stderr }) => [
    ...textParts(stdout),
    ...textParts(stderr),
  ]);
}
