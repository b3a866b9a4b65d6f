import type { Message } from "@turnfold/protocol";
import type { ThreadConfig } from "../log/state.ts";
import type { Thread } from "./thread.ts";

/** MCP clients put the server's name before the tool's. */
const RECALL_NAME = /^(?:.*(?:__|[./:])|turnfold_)?recall$/;
/** Codex holds an MCP server's tools back until the model asks for them. Its prompt lists only the server. */
const DEFERRED_SERVER = /^- mcp__turnfold(?::|$)/m;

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

function recallKindOf({ tools, leadingSystem }: ThreadConfig): RecallKind {
  const listed = remembered(tools, kindAmong);
  return listed === "none" ? remembered(leadingSystem, kindOfferedIn) : listed;
}

function remembered<Value>(
  part: { value: Value } | undefined,
  kindOf: (value: Value) => RecallKind,
): RecallKind {
  if (!part) return "none";
  if (!known.has(part)) known.set(part, kindOf(part.value));
  return known.get(part)!;
}

function kindAmong(tools: readonly unknown[]): RecallKind {
  const nameOf = (tool: Tool | null): unknown => tool?.name ?? tool?.function?.name;
  const all = (tools as Array<Tool | null>).flatMap((tool) =>
    Array.isArray(tool?.tools) ? (tool.tools as Tool[]) : [tool],
  );
  const recall = all.find((tool) => isRecallName(nameOf(tool)));
  if (!recall) return "none";
  return nameOf(recall) !== "recall" || JSON.stringify(recall).includes('"handle"') ? "byHandle" : "bound";
}

/** A Responses request may offer its tools in the items that open its input. */
function kindOfferedIn(leadingSystem: readonly Message[]): RecallKind {
  const blocks = leadingSystem.flatMap(({ content }) => content) as Array<{ text?: unknown } | null>;
  if (blocks.some((block) => typeof block?.text === "string" && DEFERRED_SERVER.test(block.text)))
    return "byHandle";
  return kindAmong(leadingSystem.flatMap((item) => (item.type === "additional_tools" ? item.tools : [])));
}
