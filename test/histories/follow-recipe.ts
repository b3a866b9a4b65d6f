import type { ContextPlan, Message } from "@turnfold/protocol";

/** Builds a plan's context as the HTTP reference says to. */
export function followRecipe(history: Message[], { summaryMessage, keepFrom, replacements }: ContextPlan) {
  const leading = history.slice(
    0,
    history.findIndex(({ role }) => role !== "system"),
  );
  const kept = history.flatMap((message, index) =>
    index < keepFrom ? [] : (replacements.find((each) => each.index === index)?.messages ?? [message]),
  );
  return [...leading, ...(summaryMessage ? [summaryMessage] : []), ...kept];
}
