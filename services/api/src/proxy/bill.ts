import { readBilledUsage } from "@turnfold/formats";
import { fieldsOf } from "@turnfold/protocol/json";
import { type Fields, type ModelRequest, outputCapOf } from "./dialects/dialect.ts";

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
      const billed = readBilledUsage(outcome.usage);
      const reported = billed && billed.input + billed.output;
      const estimate = inputTokens + Math.ceil(characters / CHARACTERS_PER_TOKEN);
      return reservation.settle(outcome.isWhole ? (reported ?? estimate) : Math.max(reported ?? 0, estimate));
    },
  };
}

function charactersIn(value: unknown): number {
  if (typeof value === "string") return value.length;
  return Object.values(fieldsOf(value)).reduce<number>((sum, item) => sum + charactersIn(item), 0);
}
