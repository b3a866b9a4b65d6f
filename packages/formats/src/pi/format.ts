import { type Format, MISSING_RESULT_TEXT, type Replacement, type Shortening, textOf } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import type { Block, Content } from "../content/blocks.ts";
import { messageValidator } from "../content/format-signs.ts";
import { modelRules } from "../providers/model-rules.ts";
import { createRepair } from "../repair/create-repair.ts";
import { type LinkIds, relinkBlocks } from "../repair/repair-rules.ts";
import { readUsage } from "../tokens/read-usage.ts";
import { foldSystem } from "./fold-system.ts";
import { isApplicationRole, type PiMessage, piSchemaFor, plainContent, replyContent } from "./messages.ts";
import { isBrokenOff, viewPiMessage } from "./view.ts";

const ID_FIELDS = new Map([["toolCall", "id"]]);
const ROLES_WITH_CONTENT = new Set<unknown>(["system", "user", "assistant", "toolResult"]);
const rulesForModel = modelRules("other");

export const piFormat: Format = {
  name: "pi",
  validate: messageValidator("pi", piSchemaFor),
  view: viewPiMessage,
  summaryMessage: ({ kind, text: summary, timestamp, tokensBefore = 0, fromId = null }) =>
    kind === "compaction"
      ? { role: "compactionSummary", summary, tokensBefore, timestamp }
      : { role: "branchSummary", summary, fromId, timestamp },
  shorten,
  applyEdit,
  foldSystem,
  embeddedCall,
  // Pi puts the roles in order for each provider itself.
  rulesFor: (model) => ({ ...rulesForModel(model), alternatesRoles: false }),
  repair: createRepair({
    view: viewPiMessage,
    uniqueCallIds: "reply",
    agentAnswersLastCalls: true,
    userMessage: (text) => ({ role: "user", content: text, timestamp: 0 }),
    missingResult: ({ id, name }, caller) => ({
      role: "toolResult",
      toolCallId: id,
      toolName: name,
      content: [{ type: "text", text: MISSING_RESULT_TEXT }],
      isError: true,
      timestamp: caller.timestamp ?? 0,
    }),
    relink,
    tidy: (message) =>
      message.content == null && ROLES_WITH_CONTENT.has(message.role)
        ? { ...message, content: message.role === "system" ? "" : [] }
        : message,
    // Pi holds a system message back until the results are in, and sends no role that it does not know.
    isAside: ({ role }) => role === "system" || isApplicationRole(role),
  }),
};

function relink(message: Message, ids: LinkIds): Message | null {
  if (message.role === "toolResult") return ids[0] === null ? null : { ...message, toolCallId: ids[0] };
  return { ...message, content: relinkBlocks(message.content as Block[], ids, ID_FIELDS) };
}

function shorten(given: Message, how: Shortening): Replacement {
  const message = given as PiMessage;
  switch (message.role) {
    case "bashExecution":
      return { content: how.clip(message.output ?? "") };
    case "assistant":
      return { content: replyContent.shorten(message.content, how) ?? [] };
    case "user":
    case "custom":
    case "toolResult":
      return { content: plainContent.shorten(message.content, how) ?? [] };
    default:
      // Pi ignores edits to messages of other roles.
      return { content: [] };
  }
}

function applyEdit(message: Message, { content }: Replacement): Message {
  switch (message.role) {
    case "user":
    case "custom":
      return { ...message, content };
    case "assistant":
    case "toolResult":
      return {
        ...message,
        content: typeof content === "string" ? [{ type: "text", text: content }] : content,
      };
    case "bashExecution":
      return { ...message, output: textOf(plainContent.view(content as Content)) };
    default:
      return message;
  }
}

function embeddedCall(message: Message): ReturnType<NonNullable<Format["embeddedCall"]>> {
  if (message.role !== "assistant") return undefined;
  const names = [message.provider, message.model].filter((name) => typeof name === "string" && name);
  return {
    at: typeof message.timestamp === "number" ? message.timestamp : undefined,
    usage: isBrokenOff(message) ? undefined : readUsage(message.usage),
    model: typeof message.model === "string" && message.model ? names.join("/") : undefined,
  };
}
