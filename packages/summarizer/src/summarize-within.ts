import type { CountText } from "@turnfold/core";
import type { CallUsage } from "./model/completion.ts";
import { countSummarizerInput } from "./model/count-input.ts";
import { type Summarizer, SummarizerError, type SummaryRequest, type WrittenSummary } from "./summarizer.ts";
import type { TokenBudget } from "./token-budget.ts";

/** One attempt under a budget. A summarizer that does not reserve for its own calls is taken to make one. */
export async function summarizeWithin(
  budget: TokenBudget,
  summarizer: Summarizer,
  request: SummaryRequest,
  countText: CountText,
): Promise<WrittenSummary> {
  if (summarizer.reservesEachCall) return summarizer.summarize({ ...request, budget });

  const inputTokens = await countSummarizerInput(request, countText);
  const reservation = await budget.reserve(inputTokens + request.maxTokens);
  let spent = inputTokens;
  let usage: CallUsage | undefined;
  try {
    const written = await summarizer.summarize(request);
    usage = written.usage ?? {
      input: inputTokens,
      cacheRead: 0,
      cacheWrite: 0,
      output: countText(written.body),
    };
    spent = written.usage?.totalTokens ?? inputTokens + usage.output;
    return written;
  } catch (error) {
    if (error instanceof SummarizerError) spent = error.tokensSpent;
    throw error;
  } finally {
    await reservation.settle(spent, usage);
  }
}
