import type { PlanChanges } from "@turnfold/protocol";
import { messagesOf, type Rendered } from "./render.ts";

/**
 * A context as changes to a caller's history of `length` messages. A caller that cannot put messages ahead of
 * the summary gets them, and the summary, in a replacement.
 */
export function planOf(rendered: Rendered, length: number, takesAhead: boolean): PlanChanges {
  const { ahead, summaryMessage, kept } = takesAhead ? rendered : withNothingAhead(rendered);
  const keepFrom = kept[0]?.index ?? length;
  const replacements = ahead
    .filter((slot) => slot.changed)
    .map(({ index, messages }) => ({ index, messages }));
  let next = keepFrom;
  const dropUpTo = (end: number): void => {
    while (next < end) replacements.push({ index: next++, messages: [] });
  };
  for (const { index, messages, changed } of kept) {
    dropUpTo(index);
    // Several messages take the place of a summary that was undone.
    if (index < next) replacements.at(-1)!.messages.push(...messages);
    else if (changed) replacements.push({ index, messages: [...messages] });
    next = index + 1;
  }
  dropUpTo(length);
  return {
    ...(ahead.length > 0 && { ahead: ahead.map(({ index }) => index) }),
    summaryMessage,
    keepFrom,
    replacements,
  };
}

function withNothingAhead(rendered: Rendered): Rendered {
  const [first, ...rest] = rendered.kept;
  if (rendered.ahead.length === 0) return rendered;
  const messages = messagesOf([], { ...rendered, kept: first ? [first] : [] });
  const { index } = first ?? rendered.ahead[0]!;
  return {
    ...rendered,
    ahead: [],
    summaryMessage: null,
    kept: [{ index, messages, changed: true }, ...rest],
  };
}
