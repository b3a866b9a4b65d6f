import type { Message, MessageView, Part } from "@turnfold/protocol";
import { textParts } from "../content/blocks.ts";
import { stableValue } from "../content/json.ts";
import { type PiMessage, plainContent, replyContent } from "./messages.ts";

/** Pi keeps a reply that broke off in the session, and never sends it to a provider. */
export const isBrokenOff = (reply: Message): boolean =>
  reply.stopReason === "aborted" || reply.stopReason === "error";

export function viewPiMessage(given: Message): MessageView {
  const message = given as PiMessage;
  switch (message.role) {
    case "system":
      return { role: "system", parts: systemParts(message) };
    case "user":
      return { role: "user", parts: plainContent.view(message.content) };
    case "assistant":
      return {
        role: "assistant",
        parts: replyContent.view(message.content),
        ...(isBrokenOff(message) && { unsent: true }),
      };
    case "toolResult": {
      const result: Part = {
        type: "toolResult",
        callId: message.toolCallId,
        ...(message.toolName && { name: message.toolName }),
        content: plainContent.viewResult(message.content),
        ...(message.isError === true && { isError: true }),
      };
      return { role: "tool", parts: [result] };
    }
    case "bashExecution":
      return {
        role: "shell",
        parts: textParts(shellText(message)),
        ...(message.excludeFromContext === true && { unsent: true }),
      };
    case "custom":
      return { role: "note", parts: plainContent.view(message.content) };
    case "branchSummary":
      return { role: "note", parts: textParts(message.summary) };
    case "compactionSummary":
      return {
        role: "note",
        parts: [{ type: "other", value: given.timestamp }, ...textParts(message.summary)],
      };
    default:
      return {
        role: "note",
        parts: [{ type: "other", value: stableValue({ ...given, timestamp: undefined }) }],
      };
  }
}

function systemParts({
  content,
  sections,
  toolsAdded,
  toolsRemoved,
}: PiMessage & { role: "system" }): Part[] {
  const parts = [...plainContent.view(content), ...Object.values(sections ?? {}).flatMap(textParts)];
  const sectionsRemoved = Object.keys(sections ?? {}).filter((name) => sections?.[name] === null);
  for (const [name, list] of Object.entries({ sectionsRemoved, toolsAdded, toolsRemoved })) {
    if (list?.length) parts.push({ type: "other", value: { [name]: list } });
  }
  return parts;
}

function shellText({ command, output, exitCode, cancelled }: PiMessage & { role: "bashExecution" }): string {
  const failure = typeof exitCode === "number" && exitCode !== 0 ? `[exit code ${exitCode}]` : "";
  return [`$ ${command}`, output, cancelled ? "[cancelled]" : failure].filter(Boolean).join("\n");
}
