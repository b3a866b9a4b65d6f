import type { Engine } from "@turnfold/engine";
import { readUsage } from "@turnfold/formats";
import type { StreamedAnswer, UpstreamAnswer } from "./call-upstream.ts";
import { type CompletionRequest, outputCapOf } from "./completion-request.ts";
import { parseObject } from "./read-provider-error.ts";

/** What is reserved for an answer whose request sets no cap. */
const USUAL_OUTPUT_TOKENS = 1000;
const CHARACTERS_PER_TOKEN = 4;

export interface BudgetedCall {
  reserve(tokens: number): ReturnType<Engine["reserveUpstreamTokens"]>;
  request: CompletionRequest;
  inputTokens: number;
  /** Fires when the caller leaves. */
  signal: AbortSignal;
  send(): Promise<UpstreamAnswer>;
}

/** Reserves a call's tokens, and settles them when its answer ends, breaks off or is left. */
export async function callWithinBudget(call: BudgetedCall): Promise<UpstreamAnswer> {
  const { request, inputTokens, signal } = call;
  const outputTokens = (outputCapOf(request) ?? USUAL_OUTPUT_TOKENS) * Math.max(1, Math.ceil(request.n ?? 1));
  const reservation = await call.reserve(inputTokens + outputTokens);
  // A caller that has left already causes no call.
  if (signal.aborted) await reservation.settle(0);

  const bill = new Bill(inputTokens);
  const settle = (): Promise<void> => reservation.settle(bill.tokens);
  signal.addEventListener("abort", () => void settle(), { once: true });
  const answer = await call.send().catch(async (error: unknown) => {
    await reservation.settle(0);
    throw error;
  });
  if (answer.error) {
    await reservation.settle(0);
  } else if ("batches" in answer) {
    return { ...answer, batches: billBatches(answer, bill, settle) };
  } else {
    bill.add(answer.body.toString());
    await settle();
  }
  return answer;
}

async function* billBatches(
  { batches }: StreamedAnswer,
  bill: Bill,
  settle: () => Promise<void>,
): StreamedAnswer["batches"] {
  try {
    for await (const batch of batches) {
      for (const item of batch) {
        if (!("data" in item)) continue;
        // The caller's next request may follow this event at once.
        if (item.data.startsWith("[DONE]")) await settle();
        else bill.add(item.data);
      }
      yield batch;
    }
  } finally {
    await settle();
  }
}

/** What a call has cost so far: the upstream's count, or else the prompt and an estimate of what has come. */
class Bill {
  readonly #inputTokens: number;
  #reportedTokens: number | undefined;
  #characters = 0;

  constructor(inputTokens: number) {
    this.#inputTokens = inputTokens;
  }

  /** Takes a whole answer, or one event of a stream. */
  add(json: string): void {
    const { usage, choices } = parseObject(json) ?? {};
    this.#reportedTokens = billedTokens(usage) ?? this.#reportedTokens;
    this.#characters += charactersIn(choices);
  }

  get tokens(): number {
    return this.#reportedTokens ?? this.#inputTokens + Math.ceil(this.#characters / CHARACTERS_PER_TOKEN);
  }
}

/** `readUsage` leaves out reasoning, which no context holds but which is billed. */
function billedTokens(usage: unknown): number | undefined {
  const read = readUsage(usage);
  if (!read) return undefined;
  const { completion_tokens: completion, total_tokens: total } = usage as Record<string, unknown>;
  const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? (value as number) : 0);
  return Math.max(countOf(total), read.input + Math.max(read.output, countOf(completion)));
}

function charactersIn(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce<number>((sum, item) => sum + charactersIn(item), 0);
}
