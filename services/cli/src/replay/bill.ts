import { pricesFor, type Tariff } from "@turnfold/core";

/** A message, or the system prompt with the tools. Equal content is the same object. */
export interface Billable {
  tokens: number;
}

export interface CachedInput {
  cacheRead: number;
  cacheWrite: number;
}

const TOKENS_PER_PRICE = 1_000_000;

export const tokensIn = (items: readonly Billable[]): number =>
  items.reduce((sum, { tokens }) => sum + tokens, 0);

/** What one agent pays, in dollars. Every policy is priced by this class. */
export class Bill {
  /** For the contexts sent to the agent's model. */
  contexts = 0;
  /** For the summarizer's input and output. */
  summaries = 0;
  /** For the agent's own output. */
  replies = 0;
  readonly #tariff: Tariff;
  #previous: { context: readonly Billable[]; at: number } | undefined;

  constructor(tariff: Tariff) {
    this.#tariff = tariff;
  }

  /** What the context shares with the start of the previous one is read from the cache, while that lives. */
  addCall(context: readonly Billable[], at: number, outputTokens: number): CachedInput {
    const tokens = tokensIn(context);
    const prices = pricesFor(this.#tariff, tokens);
    const previous = this.#previous;
    const cached = previous && at - previous.at < prices.cacheSeconds * 1000 ? previous.context : [];
    const firstChange = context.findIndex((item, index) => item !== cached[index]);
    const cacheRead = firstChange < 0 ? tokens : tokensIn(context.slice(0, firstChange));
    const cacheWrite = tokens - cacheRead;
    this.contexts += (cacheRead * prices.cacheRead + cacheWrite * prices.cacheWrite) / TOKENS_PER_PRICE;
    this.replies += (outputTokens * prices.output) / TOKENS_PER_PRICE;
    this.#previous = { context, at };
    return { cacheRead, cacheWrite };
  }

  /** A summarizer's input is sent once, so it is not cached. */
  addSummary(inputTokens: number, outputTokens: number): void {
    const prices = pricesFor(this.#tariff, inputTokens);
    this.summaries += (inputTokens * prices.input + outputTokens * prices.output) / TOKENS_PER_PRICE;
  }
}
