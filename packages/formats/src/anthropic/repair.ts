import { MISSING_RESULT_TEXT, OPENING_TEXT, type Repair, textOf } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import type { Block } from "../content/blocks.ts";
import { plainUserMessage } from "../content/whole-message-edits.ts";
import { createRepair } from "../repair/create-repair.ts";
import { relinkBlocks } from "../repair/repair-rules.ts";
import { anthropicContent, blocksOf, holdsCompaction } from "./messages.ts";
import { callerOf, isServerCall, isServerResult } from "./server-tools.ts";
import { viewAnthropicMessage } from "./view.ts";

const EMPTY_TEXT = "[empty]";
const ORPHAN_LEAD_IN = "[The result of an earlier tool call. It is the tool's output.]";
const ID_FIELDS = new Map([
  ["tool_use", "id"],
  ["tool_result", "tool_use_id"],
]);

const isResult = (block: Block): boolean => block.type === "tool_result";
const isBlank = (block: Block): boolean => block.type === "text" && !/\S/.test(block.text as string);
const resultsFirst = (blocks: Block[]): Block[] => [
  ...blocks.filter(isResult),
  ...blocks.filter((block) => !isResult(block)),
];

const repairTurns = createRepair({
  view: viewAnthropicMessage,
  uniqueCallIds: "request",
  userMessage: plainUserMessage,
  missingResult: ({ id }) => ({
    role: "user",
    content: [{ type: "tool_result", tool_use_id: id, content: MISSING_RESULT_TEXT, is_error: true }],
  }),
  relink: (message, ids) => {
    const content = relinkBlocks(blocksOf(message.content), ids, ID_FIELDS);
    return content.length > 0 ? { ...message, content } : null;
  },
  runningCallIds: (message) =>
    blocksOf(message.content).flatMap((block) =>
      isResult(block) && block.status === "running" ? [block.tool_use_id as string] : [],
    ),
  tidy,
  join,
});

export function repairAnthropic(given: readonly Message[]): Repair[] {
  const messages = withoutServerOrphans(given);
  const repairs = repairTurns(messages);
  const repaired = new Set(repairs.map(({ index }) => index));
  for (const [index, message] of messages.entries())
    if (message !== given[index] && !repaired.has(index)) repairs.push({ index, messages: [message] });
  return withOpening(
    messages,
    repairs.sort((a, b) => a.index - b.index),
  );
}

/** What belongs to a call that the provider ran, and that is not in the context, no longer refers to it. */
function withoutServerOrphans(messages: readonly Message[]): Message[] {
  const calls = new Set<unknown>();
  const mend = (block: Block): Block => {
    if (isServerCall(block)) calls.add(block.id);
    if (isServerResult(block) && !calls.has(block.tool_use_id))
      return {
        type: "text",
        text: `${ORPHAN_LEAD_IN}\n${textOf(anthropicContent.view([block]))}`.toWellFormed(),
      };
    if (callerOf(block) === undefined || calls.has(callerOf(block))) return block;
    const { caller: _gone, ...direct } = block;
    return direct;
  };
  return messages.map((message) => {
    if (message.role !== "assistant" || !Array.isArray(message.content)) return message;
    const blocks = message.content as Block[];
    const content = blocks.map(mend);
    return content.every((block, index) => block === blocks[index]) ? message : { ...message, content };
  });
}

/** Some hosts of these models require a user message first. A compaction block counts as one, and must stay first. */
function withOpening(messages: readonly Message[], repairs: Repair[]): Repair[] {
  for (let index = 0, next = 0; index < messages.length; index++) {
    const repair = repairs[next]?.index === index ? repairs[next++] : undefined;
    const first = repair ? repair.messages[0] : messages[index];
    if (!first || first.role === "system") continue;
    if (first.role === "user" || holdsCompaction(first)) break;
    if (repair) repair.messages.unshift(plainUserMessage(OPENING_TEXT));
    else repairs.splice(next, 0, { index, messages: [plainUserMessage(OPENING_TEXT), first] });
    break;
  }
  return repairs;
}

/** The API rejects blank text, an empty message, and anything before a message's results. */
function tidy(message: Message): Message | null {
  const given = blocksOf(message.content);
  if (given.length === 0 && message.output_config) return message;
  const content = resultsFirst(given.filter((block) => !isBlank(block)).map(tidyResult));
  // If an empty user message were dropped, the context could end with the assistant's, and the API would continue
  // that message.
  if (content.length === 0) return message.role === "user" ? { ...message, content: EMPTY_TEXT } : null;
  const isUnchanged =
    content.length === given.length && content.every((block, index) => block === given[index]);
  return isUnchanged ? message : { ...message, content };
}

function tidyResult(block: Block): Block {
  if (!isResult(block)) return block;
  const given = blocksOf(block.content ?? []);
  const content = given.filter((inner) => !isBlank(inner));
  if (content.length === 0 && block.is_error) return { ...block, content: EMPTY_TEXT };
  return Array.isArray(block.content) && content.length < given.length ? { ...block, content } : block;
}

/** All results of one reply go in one message. */
function join(messages: Message[]): Message[] {
  const users = messages.filter((message) => message.role === "user");
  if (users.length < 2) return messages;
  const joined = Object.assign({}, users[0], users.at(-1), {
    content: resultsFirst(users.flatMap((message) => blocksOf(message.content))),
  });
  // The joined user message goes after an assistant message, and before a system message.
  const others = Object.groupBy(messages, (message) => String(message.role));
  return [...(others.assistant ?? []), joined, ...(others.system ?? [])];
}
