import {
  type BuiltinProvider,
  getBuiltinModelDataGeneratedAt,
  getBuiltinModels,
} from "@earendil-works/pi-ai/providers/all";
import { calcPrice, findProvider, type ModelPrice } from "@pydantic/genai-prices";
import * as tokenizerModels from "gpt-tokenizer/models";

export const SOURCES: readonly string[] = [
  "@earendil-works/pi-ai",
  "@pydantic/genai-prices",
  "gpt-tokenizer",
];

/** Dollars a million tokens. A cache rate is 0 where the source has none. */
export interface Rates {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
}

export interface Cost extends Rates {
  tiers?: ReadonlyArray<Rates & { inputTokensAbove: number }>;
}

/** A model as one source states it. */
export interface Listing {
  id: string;
  contextWindow: number;
  maxInput?: number;
  maxOutput?: number;
  cost?: Cost;
}

/** Pi's catalog is the freshest, but drops a model when its vendor deprecates it. */
export function piListings(provider: BuiltinProvider): Listing[] {
  return getBuiltinModels(provider).map(({ id, contextWindow, maxTokens, cost }) => ({
    id,
    contextWindow,
    maxOutput: maxTokens,
    cost,
  }));
}

/** OpenAI's own figures for its models, old ones included. It has no prices. */
export function tokenizerListings(): Listing[] {
  const models = tokenizerModels as Record<
    string,
    { context_window?: number; max_input_tokens?: number; max_output_tokens?: number }
  >;
  return Object.entries(models).flatMap(([id, { context_window, max_input_tokens, max_output_tokens }]) =>
    context_window
      ? [{ id, contextWindow: context_window, maxInput: max_input_tokens, maxOutput: max_output_tokens }]
      : [],
  );
}

/** Claude's models, old ones included. */
export function genaiClaudeListings(): Listing[] {
  return (findProvider({ providerId: "anthropic" })?.models ?? []).flatMap(({ id, context_window }) =>
    context_window
      ? [
          {
            id: id.replace(/-(latest|0)$/, ""),
            contextWindow: context_window,
            cost: genaiCost("anthropic", id),
          },
        ]
      : [],
  );
}

/** The prices on the day of Pi's catalog, so that the table does not depend on when it is made. */
export function genaiCost(providerId: string, id: string): Cost | undefined {
  const timestamp = new Date(getBuiltinModelDataGeneratedAt() ?? NaN);
  if (Number.isNaN(timestamp.getTime())) throw new Error("Pi's catalog has no date");
  const price = calcPrice({}, id, { providerId, timestamp })?.model_price;
  if (!price) return undefined;
  const steps = typeof price.input_mtok === "object" ? price.input_mtok.tiers : [];
  return {
    ...ratesAbove(price, 0),
    tiers: steps.map(({ start }) => ({ inputTokensAbove: start, ...ratesAbove(price, start) })),
  };
}

function ratesAbove(price: ModelPrice, tokens: number): Rates {
  const rate = (name: string): number => {
    const stated = price[`${name}_mtok`] ?? 0;
    if (typeof stated === "number") return stated;
    return stated.tiers.findLast(({ start }) => start <= tokens)?.price ?? stated.base;
  };
  return {
    input: rate("input"),
    cacheRead: rate("cache_read"),
    cacheWrite: rate("cache_write"),
    output: rate("output"),
  };
}
