import type { CountText } from "@turnfold/core";
import type { Completion } from "./completion.ts";
import { finalText } from "./final-text.ts";
import type { Assignment } from "./write-prompt.ts";

const OPENING_CHARACTERS = 200;

/** Whether an answer was cut off because of its reasoning, in which case asking for a shorter text would not help. */
export function reasonedPastCap(
  { ending, text, usage }: Completion,
  assignment: Assignment,
  countText: CountText,
): boolean {
  if (ending !== "output_cap") return false;
  const written = finalText(text, assignment);
  const tokens = countText(written);
  // Hidden reasoning shows only in the usage, or as an answer that never began.
  if (tokens <= assignment.maxTokens) return tokens === 0 || tokens < (usage?.output ?? 0) / 2;
  // Reasoning with no opening tag, cut off before its closing one, is prose where a summary has a heading or a list.
  return written === text.trim() && !/^(?:#+|[-*]) /m.test(written.slice(0, OPENING_CHARACTERS));
}
