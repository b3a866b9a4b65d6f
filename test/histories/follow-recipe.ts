import type { ContextPlan, Message } from "@turnfold/protocol";

/** Builds a plan's context as the HTTP reference says to. */
export function followRecipe(history: Message[], { summaryMessage, keepFrom, replacements }: ContextPlan) {
  const sent = history.map(
    (message, index) => replacements.find((each) => each.index === index)?.messages ?? [message],
  );
  const leading = sent
    .slice(
      0,
      history.findIndex(({ role }) => role !== "system"),
    )
    .flat();
  const kept = sent.slice(keepFrom).flat();
  return [...leading, ...(summaryMessage ? [summaryMessage] : []), ...kept];
}
