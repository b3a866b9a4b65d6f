import type { SummaryUsage } from "@turnfold/protocol";
import type OpenAI from "openai";

/** Sums the calls of one attempt. */
export class UsageMeter {
  #input = 0;
  #cacheRead = 0;
  #output = 0;

  add(usage: Omit<OpenAI.CompletionUsage, "total_tokens">): void {
    // OpenAI's prompt count includes cached tokens, and Pi's `input` does not.
    const cached = usage.prompt_tokens_details?.cached_tokens ?? 0;
    this.#input += usage.prompt_tokens - cached;
    this.#cacheRead += cached;
    this.#output += usage.completion_tokens;
  }

  /** Prices are not known here, but Pi reads `cost` when it totals a session. */
  get usage(): SummaryUsage {
    return {
      input: this.#input,
      output: this.#output,
      cacheRead: this.#cacheRead,
      cacheWrite: 0,
      totalTokens: this.#input + this.#cacheRead + this.#output,
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
    };
  }
}
