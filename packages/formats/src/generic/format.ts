import { BRIDGE_TEXT, type Format, MISSING_RESULT_TEXT } from "@turnfold/core";
import type { Message, MessageView } from "@turnfold/protocol";
import { withoutSignedReasoning } from "@turnfold/protocol/signed-reasoning";
import type { Block } from "../content/blocks.ts";
import { messageValidator } from "../content/format-signs.ts";
import { keptApart, lastingChanges } from "../content/lasting-changes.ts";
import { wholeMessageEdits } from "../content/whole-message-edits.ts";
import { modelRules } from "../providers/model-rules.ts";
import { createRepair } from "../repair/create-repair.ts";
import { relinkBlocks } from "../repair/repair-rules.ts";
import { genericMessageSchema, genericParts } from "./messages.ts";

const ID_FIELDS = new Map([
  ["toolCall", "id"],
  ["toolResult", "callId"],
]);

const BRIDGE: Message = { role: "assistant", parts: [{ type: "text", text: BRIDGE_TEXT }] };

export const genericFormat: Format = {
  name: "generic",
  validate: messageValidator("generic", () => genericMessageSchema),
  view,
  rulesFor: modelRules("other"),
  bridge: BRIDGE,
  holdsCompaction: ({ compaction }) => compaction === true,
  carryOver,
  withoutSignedReasoning: (message) => withoutSignedReasoning("generic", message),
  repair: createRepair({
    view,
    uniqueCallIds: "reply",
    userMessage,
    missingResult: ({ id, name }): MessageView => ({
      role: "tool",
      parts: [
        {
          type: "toolResult",
          callId: id,
          name,
          content: [{ type: "text", text: MISSING_RESULT_TEXT }],
          isError: true,
        },
      ],
    }),
    relink: (message, ids) => {
      const parts = relinkBlocks(message.parts as Block[], ids, ID_FIELDS);
      return parts.length > 0 ? { ...message, parts } : null;
    },
  }),
  ...wholeMessageEdits(userMessage, (message, how) => ({
    ...message,
    parts: genericParts.shorten(message.parts as Block[], how),
  })),
};

function carryOver(messages: readonly Message[]): Message[] {
  const changes = lastingChanges(
    messages.filter(({ setting }) => setting != null),
    ({ setting }) => setting,
  );
  return keptApart(changes, ({ standsAlone }) => standsAlone === true, BRIDGE);
}

/** Unknown fields stay in the stored message and out of its view, so an adapter's own ids do not fork a history. */
function view(message: Message): MessageView {
  const { role, name, fragment, unsent } = message as MessageView;
  return {
    role,
    parts: genericParts.view(message.parts as Block[]),
    ...(typeof name === "string" && name && { name }),
    ...(fragment && { fragment }),
    ...(unsent && { unsent }),
  };
}

function userMessage(text: string): MessageView {
  return { role: "user", parts: [{ type: "text", text }] };
}
