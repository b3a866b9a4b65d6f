import type { Assignment } from "./write-prompt.ts";

const TAG = String.raw`(?:\w+:)?(?:think|thinking|thought|reasoning|scratchpad)`;
const REASONING_START = new RegExp(
  String.raw`^\s*(?:<${TAG}>|\[THINK\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|?>(?:analysis|thought))`,
  "i",
);
const REASONING_END = new RegExp(
  String.raw`</${TAG}>|\[/THINK\]|◁/think▷|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>|<channel\|>`,
  "gi",
);
const END_OF_TURN = /(?:<\|(?:im_end|eot_id|endoftext|end|return)\|>|<end_of_turn>)$/;

/**
 * The answer without the reasoning that local models write before it. A chat template may have opened the
 * reasoning in the prompt, so that only its end shows. Reasoning that never ends leaves nothing.
 */
export function finalText(answer: string, { text, previousSummary, customInstructions }: Assignment): string {
  const marks = [...answer.matchAll(REASONING_END)];
  const isInPrompt = (mark: string): boolean =>
    [text, previousSummary, customInstructions].some((part) => part?.includes(mark.replace(/^\W+/, "")));
  const lastEnd =
    marks.findLast((mark) => !isQuoted(mark) && !(isInPrompt(mark[0]) && isMentioned(mark))) ??
    (REASONING_START.test(answer) ? marks[0] : undefined);
  const rest = answer.slice(lastEnd ? lastEnd.index + lastEnd[0].length : 0);
  return REASONING_START.test(rest) ? "" : rest.trim().replace(END_OF_TURN, "").trimEnd().toWellFormed();
}

const isQuoted = ({ input, index, 0: mark }: RegExpExecArray): boolean =>
  /^(?:``|""|''|“”)$/.test(input.charAt(index - 1) + input.charAt(index + mark.length));

/** A summary of a conversation about such marks may name one within a sentence, or show a pair of them. */
function isMentioned({ input, index, 0: mark }: RegExpExecArray): boolean {
  const before = input.slice(0, index);
  const opener = before.lastIndexOf(mark.replace("/", ""));
  const isPair = opener > before.lastIndexOf(mark) && before.slice(0, opener).trim() !== "";
  return isPair || /(?:[\p{L}\p{N},:] |\()$/u.test(before.slice(-3));
}
