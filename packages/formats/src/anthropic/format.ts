import { BRIDGE_TEXT, type Format, type Shortening } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import { withoutSignedReasoning } from "@turnfold/protocol/signed-reasoning";
import type { Block, Content } from "../content/blocks.ts";
import { messageValidator } from "../content/format-signs.ts";
import { lastingChanges } from "../content/lasting-changes.ts";
import { plainUserMessage, wholeMessageEdits } from "../content/whole-message-edits.ts";
import { modelRules } from "../providers/model-rules.ts";
import { anthropicContent, anthropicMessageSchema, blocksOf, holdsCompaction } from "./messages.ts";
import { repairAnthropic } from "./repair.ts";
import { noteLostResults } from "./server-tools.ts";
import { viewAnthropicMessage } from "./view.ts";

export const anthropicFormat: Format = {
  name: "anthropic",
  validate: messageValidator("anthropic", () => anthropicMessageSchema),
  view: viewAnthropicMessage,
  repair: repairAnthropic,
  rulesFor: modelRules("anthropic"),
  bridge: { role: "assistant", content: BRIDGE_TEXT },
  holdsCompaction,
  carryOver,
  withoutSignedReasoning: (message) => withoutSignedReasoning("anthropic", message),
  ...wholeMessageEdits(plainUserMessage, shortenMessage),
};

function shortenMessage(message: Message, how: Shortening): Message {
  const content = anthropicContent.shorten(message.content as Content, how);
  if (!Array.isArray(content) || how.attachmentNote === undefined) return { ...message, content };
  return { ...message, content: noteLostResults(message.content as Block[], content, how.attachmentNote) };
}

function carryOver(messages: readonly Message[]): Message[] {
  const changes = messages
    .flatMap(({ content }) => blocksOf(content))
    .filter(({ type }) => type === "tool_addition" || type === "tool_removal")
    // A request may have only four cache markers.
    .map(({ cache_control: _marker, ...change }) => change);
  // An effort level holds until a later message sets another.
  const effort = messages.findLast(setsEffort);
  if (changes.length === 0 && !effort) return [];
  const content = lastingChanges(changes, (change) => change);
  return [{ role: "system", content, ...(effort && { output_config: effort.output_config }) }];
}

function setsEffort({ role, output_config: config }: Message): boolean {
  return role === "system" && (config as { effort?: unknown } | null | undefined)?.effort !== undefined;
}
