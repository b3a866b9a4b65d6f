import type { Message } from "./entries.ts";
import type { ContextPlan } from "./responses.ts";

export type Cut = Pick<ContextPlan, "summaryMessage" | "keepFrom" | "replacements">;

/**
 * Builds a plan's context out of the caller's own items. `decode` makes items of the server's messages, and for
 * a replacement gets the index that they stand in for.
 */
export function splicePlan<Item>(
  history: readonly Item[],
  systemCount: number,
  cut: Cut,
  decode: (messages: Message[], index?: number) => Item[],
): Item[] {
  const replacements = new Map(cut.replacements.map(({ index, messages }) => [index, messages]));
  const context = history.slice(0, systemCount);
  if (cut.summaryMessage) context.push(...decode([cut.summaryMessage]));
  for (let index = Math.max(cut.keepFrom, systemCount); index < history.length; index++) {
    const messages = replacements.get(index);
    if (messages) context.push(...decode(messages, index));
    else context.push(history[index] as Item);
  }
  return context;
}
