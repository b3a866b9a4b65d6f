import type { LanguageModelV4Message } from "@ai-sdk/provider";
import { optionOf, withoutOption } from "./provider-options.ts";

export type Block = Exclude<LanguageModelV4Message["content"], string>[number];

/**
 * For a part with an `itemId`, OpenAI's provider sends only the id, and the API puts in what it has stored. So a
 * revised reply must be sent by value. The API takes a reply's stored items only together, so all of them go.
 */
export function sentByValue(blocks: Block[]): Block[] {
  if (!blocks.some(isStored)) return blocks;
  return blocks.flatMap((block): Block[] => {
    if (block.type === "reasoning") return isStored(block) ? [] : [block];
    // A tool that the provider ran can be sent by id alone.
    if (block.type === "tool-call" && block.providerExecuted)
      return [{ type: "text", text: `[Called ${block.toolName}: ${JSON.stringify(block.input)}]` }];
    if (block.type === "tool-result")
      return [{ type: "text", text: `[Output of ${block.toolName}: ${JSON.stringify(block.output)}]` }];
    return [block.type === "custom" ? block : withoutOption(block, "itemId")];
  });
}

const isStored = (block: Block): boolean => optionOf(block, "itemId") !== undefined;
