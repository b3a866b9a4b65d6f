import type { AgentInputItem } from "@openai/agents";

/**
 * On Chat Completions, the SDK keeps the rest of a reply in each text block's `providerData`, and sends it back
 * there. Turnfold does not see those copies, so it cannot take a redacted text out of them.
 */
export function withoutRepeats(item: AgentInputItem): AgentInputItem {
  if (!("role" in item) || item.role !== "assistant" || !Array.isArray(item.content)) return item;
  const content = item.content.map((block) => {
    if (!block.providerData) return block;
    const {
      tool_calls: _calls,
      reasoning: _text,
      reasoning_content: _sameText,
      ...rest
    } = block.providerData;
    return { ...block, providerData: rest };
  });
  return { ...item, content };
}
