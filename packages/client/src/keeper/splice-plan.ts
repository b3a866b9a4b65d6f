import type { ContextPlan } from "@turnfold/protocol";
import type { MessageCodec } from "./codec.ts";
import type { LastSync } from "./session-memory.ts";

export type Cut = Pick<ContextPlan, "summaryMessage" | "keepFrom" | "replacements">;

/** Builds the context out of the caller's own objects. */
export function splicePlan<Item>(
  history: readonly Item[],
  systemCount: number,
  cut: Cut,
  codec: MessageCodec<Item>,
): Item[] {
  const replacements = new Map(cut.replacements.map(({ index, messages }) => [index, messages]));
  const context = history.slice(0, systemCount);
  if (cut.summaryMessage) context.push(...codec.decode([cut.summaryMessage]));
  for (let index = Math.max(cut.keepFrom, systemCount); index < history.length; index++) {
    const messages = replacements.get(index);
    if (messages) context.push(...codec.decode(messages, { history, index }));
    else context.push(history[index] as Item);
  }
  return context;
}

/** What still holds of the last plan, for a history that shares `shared` messages with that plan's. */
export function lastKnownCut(last: LastSync | undefined, systemCount: number, shared: number): Cut {
  if (!last || last.plan.keepFrom > last.systemCount + shared) {
    return { summaryMessage: null, keepFrom: 0, replacements: [] };
  }
  const shift = systemCount - last.systemCount;
  return {
    summaryMessage: last.plan.summaryMessage,
    keepFrom: last.plan.keepFrom + shift,
    replacements: last.plan.replacements
      .filter(({ index }) => index < last.systemCount + shared)
      .map(({ index, messages }) => ({ index: index + shift, messages })),
  };
}
