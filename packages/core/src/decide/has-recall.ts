import type { ThreadConfig } from "../log/state.ts";
import type { Thread } from "./thread.ts";

/** MCP clients put the server's name before the tool's. */
const RECALL_NAME = /^(?:.*(?:__|[./:])|turnfold_)?recall$/;

interface Tool {
  name?: unknown;
  function?: { name?: unknown };
  /** Of a namespace. */
  tools?: unknown;
}

/** An adapter's tool knows its session. One on an MCP server must be given a handle. */
type RecallKind = "none" | "bound" | "byHandle";

const known = new WeakMap<object, RecallKind>();

export const isRecallName = (name: unknown): boolean => typeof name === "string" && RECALL_NAME.test(name);

/** Whether the agent's tools, in any provider's or framework's shape, include recall. */
export const hasRecall = (config: ThreadConfig): boolean => recallKindOf(config) !== "none";

/** For an agent that needs one: the handle that opens its branch up to a log position. */
export function recallHandleOf(thread: Thread, position: number): string | undefined {
  return recallKindOf(thread.state.config) === "byHandle" ? thread.handleAt(position) : undefined;
}

/** A compaction's field with the handle to all that lies before its cut. */
export function handleBefore(thread: Thread, { keptFrom }: { keptFrom: number }): { recallHandle?: string } {
  const last = thread.branch.path.findLast(({ position }) => position < keptFrom);
  const recallHandle = last && recallHandleOf(thread, last.position);
  return recallHandle ? { recallHandle } : {};
}

function recallKindOf({ tools }: ThreadConfig): RecallKind {
  if (!tools) return "none";
  if (!known.has(tools)) known.set(tools, kindAmong(tools.value as Array<Tool | null>));
  return known.get(tools)!;
}

function kindAmong(tools: Array<Tool | null>): RecallKind {
  const nameOf = (tool: Tool | null): unknown => tool?.name ?? tool?.function?.name;
  const all = tools.flatMap((tool) => (Array.isArray(tool?.tools) ? (tool.tools as Tool[]) : [tool]));
  const recall = all.find((tool) => isRecallName(nameOf(tool)));
  if (!recall) return "none";
  return nameOf(recall) !== "recall" || JSON.stringify(recall).includes('"handle"') ? "byHandle" : "bound";
}
