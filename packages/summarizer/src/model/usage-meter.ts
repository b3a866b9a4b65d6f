import type { SummaryUsage } from "@turnfold/protocol";
import type { CallUsage } from "./completion.ts";

/** Sums the calls of one attempt. */
export class UsageMeter {
  #input = 0;
  #cacheRead = 0;
  #cacheWrite = 0;
  #output = 0;

  add(usage: CallUsage): void {
    this.#input += usage.input;
    this.#cacheRead += usage.cacheRead;
    this.#cacheWrite += usage.cacheWrite;
    this.#output += usage.output;
  }

  /** Prices are not known here, but Pi reads `cost` when it totals a session. */
  get usage(): SummaryUsage {
    return {
      input: this.#input,
      output: this.#output,
      cacheRead: this.#cacheRead,
      cacheWrite: this.#cacheWrite,
      totalTokens: this.#input + this.#cacheRead + this.#cacheWrite + this.#output,
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
    };
  }
}
