import type { ThreadConfig } from "../log/state.ts";

/** MCP clients put the server's name before the tool's. */
const RECALL_NAME = /^(?:.*(?:__|[./:])|turnfold_)?recall$/;

const known = new WeakMap<object, boolean>();

export const isRecallName = (name: unknown): boolean => typeof name === "string" && RECALL_NAME.test(name);

/** Whether the agent's tools, in any provider's or framework's shape, include recall. */
export function hasRecall({ tools }: ThreadConfig): boolean {
  if (!tools) return false;
  if (!known.has(tools)) known.set(tools, tools.value.some(isRecallTool));
  return known.get(tools)!;
}

function isRecallTool(tool: unknown): boolean {
  const { name, function: called } = (tool ?? {}) as { name?: unknown; function?: { name?: unknown } };
  return isRecallName(name ?? called?.name);
}
