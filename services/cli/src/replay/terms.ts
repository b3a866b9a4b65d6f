import { overridePrices, type Tariff } from "@turnfold/core";
import { type Config, DEFAULT_TENANT } from "@turnfold/engine";
import { knownWindow, modelFacts } from "@turnfold/formats";
import { type Prices, settingsSchema } from "@turnfold/protocol";
import type { Recording } from "./recording.ts";
import type { EngineSetup } from "./turnfold-policy.ts";

/** Its prices and window serve for a file that names no model with known prices. */
export const ASSUMED_MODEL = "claude-sonnet-4-5";

export interface TermsOptions {
  window?: number;
  model?: string;
  /** Multiples of the input price. */
  cacheRead?: number;
  cacheWrite?: number;
}

/** What a recording is replayed with. */
export interface Terms extends Tariff, EngineSetup {
  contextWindow: number;
  modelIsAssumed: boolean;
}

export function termsFor({ model: recorded }: Recording, options: TermsOptions, config: Config = {}): Terms {
  const tenant = config.tenants?.[DEFAULT_TENANT];
  const levels = [tenant?.settings, tenant, config.settings, config];
  const configured = (name: keyof Prices): number | undefined =>
    levels.map((level) => level?.prices?.[name]).find((price) => price !== undefined);
  const named = options.model ?? (recorded && modelFacts(recorded)?.prices ? recorded : undefined);
  const model = named ?? ASSUMED_MODEL;
  const facts = modelFacts(model);
  const hasOwnPrices = configured("input") !== undefined;
  if (!facts?.prices && !hasOwnPrices) {
    throw new Error(
      `--model: the prices of ${model} are not known. Name another, or set "prices" in --config`,
    );
  }
  const listed = facts?.prices ?? modelFacts(ASSUMED_MODEL)!.prices!;
  const contextWindow = options.window ?? knownWindow(model);
  if (contextWindow === undefined)
    throw new Error(`The window of ${model} is not known. Give it with --window`);

  const adjusted = (known: Prices): Prices => {
    const prices = overridePrices(known, configured);
    const { cacheRead, cacheWrite } = options;
    return {
      ...prices,
      ...(cacheRead !== undefined && { cacheRead: cacheRead * prices.input }),
      ...(cacheWrite !== undefined && { cacheWrite: cacheWrite * prices.input }),
    };
  };
  // A step above the list price says nothing about a price of the user's own.
  const step = hasOwnPrices ? undefined : facts?.priceStep;
  return {
    model,
    modelIsAssumed: named === undefined,
    contextWindow,
    prices: adjusted(listed),
    priceStep: step && { aboveTokens: step.aboveTokens, prices: adjusted(step.prices) },
    // Settings alone: a replay calls no endpoint, so it needs none of their keys.
    config: {
      ...settingsSchema.parse(config),
      settings: config.settings,
      tenants: { [DEFAULT_TENANT]: { ...settingsSchema.parse(tenant ?? {}), settings: tenant?.settings } },
    },
  };
}
