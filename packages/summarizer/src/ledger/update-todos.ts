import { type SpanMessage, textOf } from "@turnfold/core";
import type { Part, ToolCallPart } from "@turnfold/protocol";
import { fieldsOf, isString, LargeInteger } from "@turnfold/protocol/json";
import { plainName, shortToolName } from "../span/file-tools.ts";
import { oneLine } from "../span/one-line.ts";
import type { ToolExchange } from "../span/tool-exchanges.ts";
import type { TodoList } from "../summary/summary-parts.ts";

type Item = TodoList["open"][number];

const TODO_TOOL = /todo|^(?:update|write)plan$|^task(?:create|update)$/;
const CLOSED = /^(?:completed?|done|finished|cancell?ed|deleted|skipped)$/i;
const CHECKLIST_ITEM = /^[ \t]*(?:[-*] |\d+\. )?\[([ xX-])\] (.+)$/gm;
const MAX_ITEMS = 50;
const ITEM_CHARACTERS = 300;

export const changesTodos = (call: ToolCallPart): boolean => itemsAfter([], call, "") !== undefined;

/** The open items of the agent's to-do tool after the span's calls. */
export function updateTodos(
  before: TodoList | undefined,
  span: readonly SpanMessage[],
  exchanges: ReadonlyMap<Part, ToolExchange>,
): TodoList | undefined {
  let list = before;
  for (const { position, view } of span) {
    for (const part of view.parts) {
      const exchange = exchanges.get(part);
      if (part.type !== "toolCall" || !changesTodos(part) || !exchange || exchange.failed) continue;
      const items = itemsAfter(list?.open ?? [], part, textOf(exchange.result?.content ?? []));
      const open = items?.filter(({ text, status }) => text && !CLOSED.test(status));
      if (open) list = { position, open: open.slice(0, MAX_ITEMS) };
    }
  }
  return list;
}

/** A call gives the whole list, changes some items by id, or adds one. Any other call leaves the list alone. */
function itemsAfter(open: readonly Item[], call: ToolCallPart, result: string): Item[] | undefined {
  if (!TODO_TOOL.test(plainName(shortToolName(call)))) return undefined;
  const input = fieldsOf(call.input);
  const given = input.todos ?? input.plan ?? input.items ?? input.todoList ?? input.tasks;
  if (isString(given)) return given.search(CHECKLIST_ITEM) < 0 ? undefined : checklistIn(given);
  if (Array.isArray(given)) return input.merge === true ? merged(open, given) : merged([], given);
  if (input.taskId !== undefined)
    return merged(open, [{ ...input, id: input.taskId, description: undefined }]);
  return isString(input.subject) ? merged(open, [{ ...input, id: /#(\w+)/.exec(result)?.[1] }]) : undefined;
}

function merged(open: readonly Item[], changes: readonly unknown[]): Item[] {
  const items = new Map<unknown, Item>(open.map((item) => [item.id ?? item, item]));
  for (const change of changes) {
    const { id: given, content, step, subject, title, text, task, description, ...state } = fieldsOf(change);
    const isId = isString(given) || typeof given === "number" || given instanceof LargeInteger;
    const id = isId ? oneLine(String(given), 60) : undefined;
    const known = items.get(id);
    const wording = [change, content, step, subject, title, text, task, description, known?.text];
    const status = state.done === true || state.completed === true ? "done" : (state.status ?? known?.status);
    items.set(id ?? change, {
      ...(id && { id }),
      text: oneLine(wording.find(isString) ?? "", ITEM_CHARACTERS),
      status: isString(status) ? oneLine(status, 20) : "pending",
    });
  }
  return [...items.values()];
}

function checklistIn(text: string): Item[] {
  return Array.from(text.matchAll(CHECKLIST_ITEM), ([, mark, item = ""]) => ({
    text: oneLine(item, ITEM_CHARACTERS),
    status: mark === " " ? "pending" : mark === "-" ? "in_progress" : "done",
  }));
}
