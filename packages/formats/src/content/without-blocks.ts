import type { Message } from "@turnfold/protocol";
import type { Block } from "./blocks.ts";

/** The message without some blocks of a field: the same object if it has none, and `null` if nothing is left. */
export function withoutBlocks(
  message: Message,
  field: string,
  isUnwanted: (block: Block) => boolean,
): Message | null {
  const blocks = message[field];
  if (!Array.isArray(blocks) || !blocks.some(isUnwanted)) return message;
  const kept = blocks.filter((block: Block) => !isUnwanted(block));
  return kept.length > 0 ? { ...message, [field]: kept } : null;
}
