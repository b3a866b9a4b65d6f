import type { Message } from "./entries.ts";
import type { PlanChanges } from "./responses.ts";

/**
 * Builds a plan's context out of the caller's own items. `decode` makes items of the server's messages, and for
 * a replacement gets the index that they stand in for.
 */
export function splicePlan<Item>(
  history: readonly Item[],
  systemCount: number,
  plan: PlanChanges,
  decode: (messages: Message[], index?: number) => Item[],
): Item[] {
  const replacements = new Map(plan.replacements.map(({ index, messages }) => [index, messages]));
  const context: Item[] = [];
  const add = (index: number): void => {
    const messages = replacements.get(index);
    if (messages) context.push(...decode(messages, index));
    else context.push(history[index] as Item);
  };
  for (let index = 0; index < systemCount; index++) add(index);
  plan.ahead?.forEach(add);
  if (plan.summaryMessage) context.push(...decode([plan.summaryMessage]));
  for (let index = Math.max(plan.keepFrom, systemCount); index < history.length; index++) add(index);
  return context;
}
