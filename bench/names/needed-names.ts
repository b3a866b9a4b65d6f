import type { MessageView } from "@turnfold/protocol";
import { identifiersIn, readableText, shows } from "./identifiers.ts";

export const ENTRIES_AHEAD = 80;

export interface Cut {
  /** Index of the first kept message. */
  firstKept: number;
  /** Index of the first message after the compaction. */
  next: number;
}

/** Other ways to count. */
export interface Counting {
  /** `store.openLog` is one identifier. */
  wholeChains?: boolean;
  /** Leaves out the names that a result after the compaction showed again before they were used. */
  notSeenAgain?: boolean;
}

/**
 * What the agent writes in the entries after a compaction that, at the compaction, only the summarized part
 * had shown it: neither the system prompt nor the kept part.
 */
export function neededNames(
  views: readonly MessageView[],
  cut: Cut,
  { wholeChains = false, notSeenAgain = false }: Counting = {},
): string[] {
  const textOf = (some: readonly MessageView[]): string =>
    some.map(({ parts }) => readableText(parts)).join("\n");
  const before = views.slice(0, cut.firstKept);
  const summarized = textOf(before);
  let visible = textOf([
    ...before.filter(({ role }) => role === "system"),
    ...views.slice(cut.firstKept, cut.next),
  ]);
  const judged = new Set<string>();
  const needed: string[] = [];
  for (const { role, parts } of views.slice(cut.next, cut.next + ENTRIES_AHEAD)) {
    const text = readableText(parts);
    for (const identifier of role === "assistant" ? identifiersIn(text, wholeChains) : []) {
      if (judged.has(identifier)) continue;
      judged.add(identifier);
      if (!shows(visible, identifier) && shows(summarized, identifier)) needed.push(identifier);
    }
    if (notSeenAgain) visible += `\n${text}`;
  }
  return needed;
}
