import { checkPairing } from "./openai-chat.ts";
import { isJson, objectsAt, readContent, Rejection, stringAt } from "./wire.ts";
import type { Json, Turn } from "./wire.ts";

/**
 * Reads Pi's messages as Pi would send them: failed replies and excluded commands are left out, and Pi's own
 * roles become user turns. Pi would also fill in missing results; here they are refused, to show the gap.
 */
export function readPiMessages(messages: unknown): Turn[] {
  const turns = objectsAt(messages, "messages").flatMap((message, i) => readTurn(message, `messages[${i}]`));
  // Pi holds a system message back until the open calls are answered.
  checkPairing(turns.filter((turn) => turn.role !== "system"));
  return turns;
}

function readTurn(message: Json, place: string): Turn[] {
  const content = () => readContent(message.content ?? "", `${place}.content`);
  switch (message.role) {
    case "system": {
      const sections = isJson(message.sections) ? Object.values(message.sections) : [];
      const tools = message.toolsAdded ? JSON.stringify(message.toolsAdded) : "";
      return [{ role: "system", text: [content().text, ...sections, tools].filter(Boolean).join("\n") }];
    }
    case "user":
    case "custom":
      return [{ role: "user", ...content() }];
    case "compactionSummary":
    case "branchSummary":
      return [{ role: "user", text: stringAt(message.summary, `${place}.summary`) }];
    case "bashExecution":
      return message.excludeFromContext
        ? []
        : [{ role: "user", text: `${String(message.command)}\n${String(message.output)}` }];
    case "toolResult":
      return [{ role: "tool", callId: stringAt(message.toolCallId, `${place}.toolCallId`), ...content() }];
    case "assistant":
      return message.stopReason === "error" || message.stopReason === "aborted"
        ? []
        : [readReply(message, place)];
    default:
      throw new Rejection(`Invalid value for '${place}.role': '${String(message.role)}'.`);
  }
}

function readReply(message: Json, place: string): Turn {
  const blocks = objectsAt(message.content ?? [], `${place}.content`);
  const ofType = (type: string): Json[] => blocks.filter((block) => block.type === type);
  return {
    role: "assistant",
    text: readContent(ofType("text"), `${place}.content`).text,
    reasoning: ofType("thinking")
      .map((block) => block.thinking)
      .join("\n"),
    calls: ofType("toolCall").map((call) => ({
      id: stringAt(call.id, `${place}.id`),
      name: stringAt(call.name, `${place}.name`),
      arguments: JSON.stringify(call.arguments ?? {}),
    })),
  };
}
