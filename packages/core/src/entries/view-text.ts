import type { MessageView, Part } from "@turnfold/protocol";
import { asText } from "../tokens/count-view.ts";
import { readableJson } from "./encoded-data.ts";

/** What the author wrote, without calls, results or reasoning. */
export function proseOf(view: MessageView): string {
  return view.parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}

/** Everything readable in the parts, as recall shows it. */
export function textOf(parts: readonly Part[]): string {
  return parts.map(partText).filter(Boolean).join("\n");
}

function partText(part: Part): string {
  switch (part.type) {
    case "text":
    case "reasoning":
      return part.text;
    case "toolCall":
      return `${part.name} ${asText(part.input)}`;
    case "toolResult":
      return textOf(part.content);
    case "image":
      return "[image]";
    case "file":
      return part.text ?? `[file ${part.name ?? part.mediaType ?? ""}]`;
    case "other":
      return readableJson(part.value);
  }
}

/** A command that the user ran for themselves. It must not reach the model by way of a summary or of recall. */
export const isKeptFromModel = (view: MessageView): boolean => view.role === "shell" && view.unsent === true;
