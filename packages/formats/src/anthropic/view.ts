import type { Message, MessageView } from "@turnfold/protocol";
import { anthropicContent, type AnthropicMessage } from "./messages.ts";

export function viewAnthropicMessage(message: Message): MessageView {
  const { role, content } = message as AnthropicMessage;
  const parts = anthropicContent.view(content);
  // The API joins consecutive assistant messages into one turn, and transcripts often store each block as its own
  // message.
  if (role === "assistant") return { role, parts, fragment: true };
  const holdsOnlyResults = parts.length > 0 && parts.every((part) => part.type === "toolResult");
  return { role: holdsOnlyResults ? "tool" : role, parts };
}
