import { readUsage } from "@turnfold/formats";
import { type Fields, fieldsOf, type ModelRequest, outputCapOf } from "./dialects/dialect.ts";

/** What is reserved for an answer whose request sets no cap. */
const USUAL_OUTPUT_TOKENS = 1000;
export const CHARACTERS_PER_TOKEN = 4;

export type Reserve = (tokens: number) => Promise<{ settle(spentTokens: number): Promise<void> }>;

/** One call on a lent key. */
export interface Bill {
  /** Takes a whole answer, or one event of a stream. */
  add(answer: Fields): void;
  /** Only the first call has an effect. `isWhole` says that the answer reached its end. */
  settle(outcome: { usage: object | undefined; isWhole: boolean } | "refused"): Promise<void>;
}

/** Reserves the most that the call can cost. It then counts as the upstream says, or else by what has come. */
export async function openBill(reserve: Reserve, request: ModelRequest, inputTokens: number): Promise<Bill> {
  const outputTokens = (outputCapOf(request) ?? USUAL_OUTPUT_TOKENS) * Math.max(1, Math.ceil(request.n ?? 1));
  const reservation = await reserve(inputTokens + outputTokens);
  let characters = 0;
  return {
    add: ({ choices, delta, output, content }) =>
      void (characters += charactersIn([choices, delta, output, content])),
    settle(outcome) {
      if (outcome === "refused") return reservation.settle(0);
      // Such a call goes on at the provider, where nobody sees its end.
      if (request.background) return reservation.settle(inputTokens + outputTokens);
      const reported = billedTokens(outcome.usage);
      const estimate = inputTokens + Math.ceil(characters / CHARACTERS_PER_TOKEN);
      return reservation.settle(outcome.isWhole ? (reported ?? estimate) : Math.max(reported ?? 0, estimate));
    },
  };
}

/** `readUsage` leaves out reasoning and all but the last pass, which no context holds but which are billed. */
function billedTokens(usage: object | undefined): number | undefined {
  const { iterations: _passes, ...totals } = fieldsOf(usage);
  const read = readUsage(totals);
  if (!read) return undefined;
  const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? (value as number) : 0);
  return Math.max(
    countOf(totals.total_tokens),
    read.input + Math.max(read.output, countOf(totals.completion_tokens)),
  );
}

function charactersIn(value: unknown): number {
  if (typeof value === "string") return value.length;
  return Object.values(fieldsOf(value)).reduce<number>((sum, item) => sum + charactersIn(item), 0);
}
