import type { CountText } from "@turnfold/core";
import type { CallUsage, Completion } from "./completion.ts";

/** No model has a window this small, so a lower count of a longer prompt is a gateway's placeholder. */
const SMALLEST_WINDOW = 256;
/** No tokenizer makes this many of one of our tokens. */
const MOST_TOKENS_PER_TOKEN = 4;
/** Some gateways add a long system prompt of their own. */
const MOST_ADDED_TOKENS = 20_000;

export const inputOf = ({ input, cacheRead, cacheWrite }: CallUsage): number =>
  input + cacheRead + cacheWrite;

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

/** What a call cost: the server's counts where they can be true, and ours otherwise. Nothing if no answer began. */
export function believedUsage(
  { usage, text, reasoning, ending }: Completion,
  promptTokens: number,
  countText: CountText,
): CallUsage | undefined {
  if (!usage && !text && !reasoning && !ending) return undefined;
  const isInputBelieved =
    usage !== undefined &&
    [usage.input, usage.cacheRead, usage.cacheWrite].every(isCount) &&
    inputOf(usage) >= Math.min(SMALLEST_WINDOW, promptTokens / 2) &&
    inputOf(usage) <= promptTokens * MOST_TOKENS_PER_TOKEN + MOST_ADDED_TOKENS;
  const received = countText(text) + countText(reasoning);
  const isOutputBelieved =
    usage !== undefined && isCount(usage.output) && usage.output >= received / MOST_TOKENS_PER_TOKEN;
  return {
    ...(isInputBelieved ? usage : { input: promptTokens, cacheRead: 0, cacheWrite: 0 }),
    output: isOutputBelieved ? usage.output : received,
  };
}
