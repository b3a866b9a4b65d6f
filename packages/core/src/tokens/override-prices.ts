import type { Prices } from "@turnfold/protocol";

/** For a model whose prices are not known. Only their ratios matter. */
export const USUAL_PRICES: Prices = {
  input: 1,
  cacheRead: 0.1,
  cacheWrite: 1.25,
  output: 5,
  cacheSeconds: 300,
};

/** A price that is not given keeps its ratio to the input's. */
export function overridePrices(known: Prices, given: (name: keyof Prices) => number | undefined): Prices {
  const input = given("input") ?? known.input;
  const scaled = (name: keyof Prices): number =>
    given(name) ?? (known.input > 0 ? (known[name] * input) / known.input : input);
  return {
    input,
    cacheRead: scaled("cacheRead"),
    cacheWrite: scaled("cacheWrite"),
    output: scaled("output"),
    cacheSeconds: given("cacheSeconds") ?? known.cacheSeconds,
  };
}
