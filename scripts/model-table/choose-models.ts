import type { BuiltinProvider } from "@earendil-works/pi-ai/providers/all";
import { parseModelName } from "../../packages/formats/src/models/parse-model-name.ts";
import { genaiClaudeListings, genaiCost, type Listing, piListings, tokenizerListings } from "./sources.ts";

/** Each vendor's models that are known by name alone. Their small open models are mostly run by others. */
const VENDORS: ReadonlyArray<[BuiltinProvider, RegExp]> = [
  ["anthropic", /^claude-/],
  ["google", /^gemini-/],
  ["xai", /^grok-/],
  ["deepseek", /^deepseek-/],
  ["mistral", /^(mistral|magistral|codestral)-/],
  ["moonshotai", /^kimi-/],
  ["zai", /^glm-/],
  ["minimax", /^minimax-/],
  ["meta", /^muse-/],
];
/** Hosts with windows and prices of their own. */
const HOSTS: readonly BuiltinProvider[] = ["baseten", "cerebras", "fireworks", "groq", "together"];
/** Hosts that sell the models above on their vendors' terms, and others beside them. */
const RESELLERS: ReadonlyArray<[BuiltinProvider, string]> = [
  ["google", "gemini-api"],
  ["mistral", "mistral"],
  ["openrouter", "openrouter"],
];

export type Listings = Map<string, Listing>;

const keyOf = ({ id }: Listing): string => parseModelName(id).key;

/** Of two listings with one key, the first holds. */
function byKey(listings: readonly Listing[], host?: string): Listings {
  return new Map(
    listings.toReversed().map((listing) => [(host ? `${host}/` : "") + keyOf(listing), listing]),
  );
}

export function chooseModels(): { openAi: Listings; others: Listings } {
  const openAi = openAiModels();
  const vendors = byKey([
    ...VENDORS.flatMap(([provider, own]) => piListings(provider).filter((each) => own.test(keyOf(each)))),
    // One listing covers Claude 2.0 and 2.1, whose windows differed.
    ...genaiClaudeListings().filter(({ id }) => id !== "claude-2"),
  ]);
  const resold = RESELLERS.map(([provider, host]) =>
    byKey(
      hostListings(provider).filter(
        // A colon marks a variant. `openrouter/auto` and its like stand for whichever model is picked.
        (each) =>
          !/:|^openrouter\/|^auto$/.test(each.id) && !vendors.has(keyOf(each)) && !openAi.has(keyOf(each)),
      ),
      host,
    ),
  );
  const hosted = HOSTS.map((host) => byKey(piListings(host), host));
  return {
    openAi,
    others: new Map([vendors, ...bedrockModels(), ...hosted, ...resold].flatMap((each) => [...each])),
  };
}

function openAiModels(): Listings {
  const stated = byKey(tokenizerListings());
  const current = byKey(piListings("openai"));
  const elsewhere = byKey([...piListings("amazon-bedrock"), ...piListings("openrouter")]);
  const models: Listings = new Map();
  for (const [key, listing] of [...current, ...stated]) {
    // OpenAI does not serve its open models, so they have no list price.
    const cost = key.startsWith("gpt-oss")
      ? undefined
      : (current.get(key)?.cost ?? genaiCost("openai", listing.id));
    // Pi gives the price step as the window of some models, to keep its users below it.
    const step = cost?.tiers?.[0]?.inputTokensAbove;
    const contextWindow = [listing, elsewhere.get(key)].find(
      (each) => each?.contextWindow !== step,
    )?.contextWindow;
    if (!contextWindow) throw new Error(`No source has the window of ${listing.id}`);
    models.set(key, withInputLimit({ ...listing, contextWindow, cost }));
  }
  return models;
}

/** OpenAI states the input limit of only some models. Those with the same window and output cap share it. */
function withInputLimit(listing: Listing): Listing {
  const alike = tokenizerListings().find(
    ({ contextWindow, maxOutput, maxInput }) =>
      maxInput && contextWindow === listing.contextWindow && maxOutput === listing.maxOutput,
  );
  return { ...listing, maxInput: listing.maxInput ?? alike?.maxInput };
}

function hostListings(provider: BuiltinProvider): Listing[] {
  return piListings(provider).map((listing) =>
    /openai[./]/.test(listing.id) ? withInputLimit(listing) : listing,
  );
}

/** Global profiles cost less than regional ones. The prices in the US stand for all regions. */
function bedrockModels(): Listings[] {
  const listings = hostListings("amazon-bedrock");
  const inRegion = (region: string): Listing[] => listings.filter(({ id }) => id.startsWith(`${region}.`));
  return [byKey([...inRegion("us"), ...listings], "bedrock"), byKey(inRegion("global"), "bedrock-global")];
}
