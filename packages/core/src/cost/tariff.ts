import type { ModelFacts, Prices, Settings } from "@turnfold/protocol";
import { overridePrices, USUAL_PRICES } from "../tokens/override-prices.ts";
import type { BilledTokens } from "./tally.ts";

export interface Tariff {
  prices: Prices;
  priceStep?: ModelFacts["priceStep"];
}

/** A price that makes one call cost more than $1,000 is a mistake, and would overflow the sums. */
const MOST_MICRODOLLARS = 1e9;

/** `given` is strongest first. An unknown model has a tariff only if its input and output are both given a price. */
export function tariffOf(
  facts: ModelFacts | undefined,
  given: ReadonlyArray<Settings["prices"]>,
): Tariff | undefined {
  const priceOf = (name: keyof Prices): number | undefined =>
    given.find((level) => level?.[name] !== undefined)?.[name];
  const hasOwnPrices = priceOf("input") !== undefined;
  if (!facts?.prices && !(hasOwnPrices && priceOf("output") !== undefined)) return undefined;
  // A step above the list price says nothing about a price of the user's own.
  const step = hasOwnPrices ? undefined : facts?.priceStep;
  return {
    prices: overridePrices(facts?.prices ?? USUAL_PRICES, priceOf),
    priceStep: step && { aboveTokens: step.aboveTokens, prices: overridePrices(step.prices, priceOf) },
  };
}

export const pricesFor = ({ prices, priceStep }: Tariff, inputTokens: number): Prices =>
  priceStep && inputTokens > priceStep.aboveTokens ? priceStep.prices : prices;

/** Where writes to the cache cost extra, those that last an hour cost twice the input's price. */
export const hourlyWritePrice = ({ input, cacheWrite }: Prices): number =>
  cacheWrite > input ? 2 * input : cacheWrite;

/** What one call costs, or `undefined` if that is unknown. */
export function microdollarsFor(
  tariff: Tariff | undefined,
  { input, cacheRead, cacheWrite, output }: BilledTokens,
  writesForAnHour = false,
): number | undefined {
  if (!tariff) return undefined;
  const prices = pricesFor(tariff, input + cacheRead + cacheWrite);
  const writePrice = writesForAnHour ? hourlyWritePrice(prices) : prices.cacheWrite;
  const microdollars = Math.round(
    input * prices.input + cacheRead * prices.cacheRead + cacheWrite * writePrice + output * prices.output,
  );
  return microdollars <= MOST_MICRODOLLARS ? microdollars : undefined;
}
