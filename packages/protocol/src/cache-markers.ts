// Callers move their cache markers on every request, and turn a string into a block to carry one.
import type { Message } from "./entries.ts";
import { isContainer } from "./json.ts";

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
  const [only] = blocks;
  return blocks.length === 1 && only?.type === "text" && Object.keys(only).length === 2 && only.text
    ? only.text
    : blocks;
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

/** The content may not be validated yet, and spreading a string would make a field of each character. */
function unmarked(marked: Block): Block {
  if (!isContainer(marked) || Array.isArray(marked)) return marked;
  const { cache_control: _marker, ...block } = marked;
  return Array.isArray(block.content)
    ? { ...block, content: (block.content as Block[]).map(unmarked) }
    : block;
}
