import { MISSING_RESULT_TEXT, type Repair } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import { plainUserMessage } from "../content/whole-message-edits.ts";
import { createRepair } from "../repair/create-repair.ts";
import { holdsContent, itemKind, linkField } from "./items.ts";
import { viewResponsesItem } from "./view.ts";

const repairCalls = createRepair({
  view: viewResponsesItem,
  uniqueCallIds: "request",
  userMessage: plainUserMessage,
  missingResult,
  relink: (item, [id]) => (id === null ? null : { ...item, [linkField(item)]: id }),
  isAside: (_item, { role }) => role === "system" || role === "note",
  runningCallIds: (item) =>
    itemKind(item) === "call" && answersLater(item) ? [item[linkField(item)] as string] : [],
  hidesCalls: (item) => itemKind(item) === "reference",
});

/**
 * Calls whose result may come in a later turn: asynchronous ones, those that the provider runs, and programs,
 * which wait for the calls that they make.
 */
function answersLater(call: Message): boolean {
  return call.async === true || call.execution === "server" || call.type === "program";
}

function missingResult({ id }: { id: string }, call: Message): Message | undefined {
  const result = { type: `${String(call.type)}_output`, call_id: id, output: MISSING_RESULT_TEXT };
  switch (call.type) {
    case "function_call":
    case "custom_tool_call":
    case "local_shell_call":
      return result;
    case "apply_patch_call":
      return { ...result, status: "failed" };
    case "shell_call":
      return {
        ...result,
        output: [{ stdout: "", stderr: MISSING_RESULT_TEXT, outcome: { type: "exit", exit_code: 1 } }],
      };
    case "mcp_approval_request":
      return {
        type: "mcp_approval_response",
        approval_request_id: id,
        approve: false,
        reason: MISSING_RESULT_TEXT,
      };
    default:
      return undefined;
  }
}

/** Also drops a reasoning item that is no longer followed by its reply, which the API would reject. */
export function repairResponses(items: readonly Message[]): Repair[] {
  const repairs = repairCalls(items);
  const standIns = new Map(repairs.map(({ index, messages }) => [index, messages]));
  let leadsToReply = false;
  for (let index = items.length - 1; index >= 0; index--) {
    const item = items[index]!;
    if (item.type !== "reasoning")
      leadsToReply = isFromModel(standIns.has(index) ? standIns.get(index)?.[0] : item);
    else if (!leadsToReply) repairs.push({ index, messages: [] });
  }
  return repairs.sort((left, right) => left.index - right.index);
}

function isFromModel(item: Message | undefined): boolean {
  if (!item) return false;
  const kind = itemKind(item);
  return kind === "message"
    ? item.role === "assistant"
    : kind !== "result" && kind !== "setting" && !holdsContent(item);
}
