// Callers move their cache markers on every request, and turn a string into a block to carry one.
import type { Message } from "./entries.ts";

interface Block {
  type: string;
  text?: string;
  content?: unknown;
  cache_control?: unknown;
}

/** What stays the same of a message's content while its markers move. */
export function unmarkedContent({ content }: Message): unknown {
  if (!Array.isArray(content)) return content;
  const blocks = (content as Block[]).map(unmarked);
  const [{ type, text, ...rest } = {} as Block] = blocks;
  return blocks.length === 1 && type === "text" && Object.keys(rest).length === 0 ? text : blocks;
}

/**
 * A replacement still has the markers that it was stored with, and Anthropic's API allows only four. So they are
 * swapped for the marker that the caller's message has now.
 */
export function withMarkerOf(original: Message | undefined, replacement: readonly Message[]): Message[] {
  const marker = original && blocksOf(original).findLast((block) => block.cache_control)?.cache_control;
  return replacement.map((message, index) => {
    const content = blocksOf(message).map(unmarked);
    const last = content.at(-1);
    if (marker && last && index === replacement.length - 1 && !last.type.endsWith("thinking"))
      last.cache_control = marker;
    return { ...message, content };
  });
}

function blocksOf({ content }: Message): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : ((content ?? []) as Block[]);
}

function unmarked(marked: Block | null): Block {
  const { cache_control: _marker, ...block } = marked ?? ({} as Block);
  return Array.isArray(block.content)
    ? { ...block, content: (block.content as Block[]).map(unmarked) }
    : block;
}
