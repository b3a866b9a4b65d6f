import type { ModelFacts, Prices } from "@turnfold/protocol";
import { ASSUMED_CACHE_SECONDS, CACHE_RULES, FAMILIES, HOST_ALIASES, MODEL_ALIASES } from "./hand-kept.ts";
import generated from "./model-table.json" with { type: "json" };
import { parseModelName } from "./parse-model-name.ts";

/** By `MODEL`, or by `HOST/MODEL`. The file's `columns` name a row's numbers. */
const TABLE: ReadonlyMap<string, readonly number[]> = new Map(
  Object.entries({ ...generated.openAi, ...generated.others }),
);
const OPENAI_MODELS: ReadonlySet<string> = new Set(Object.keys(generated.openAi));

const SNAPSHOT = /-(?:\d{4}-\d\d-\d\d|\d{8}|00\d|0|latest)$/;
/** These share a chat model's name, and have far smaller windows. */
const SPECIAL_MODEL = /image|tts|audio|live|embedding|computer-use/;

/** A model's limits, list prices and cache rules, or `undefined` if its window is not known. */
export function modelFacts(name: string): ModelFacts | undefined {
  const { key: written, prefixes, hasOwnPrices } = parseModelName(name);
  const key = MODEL_ALIASES.get(written) ?? written;
  const hosts = [...prefixes.map((prefix) => `${HOST_ALIASES.get(prefix) ?? prefix}/`), ""];
  const listed = hosts
    .map((host) => TABLE.get(host + key) ?? TABLE.get(host + key.replace(SNAPSHOT, "")))
    .find(Boolean);
  const [contextWindow, inputLimit, ...rates] = listed ?? relativeOf(key) ?? [];
  if (!contextWindow) return undefined;

  const rule = CACHE_RULES.find(({ models }) => models.test(key));
  const seconds = rule?.seconds ?? ASSUMED_CACHE_SECONDS;
  const prices = pricesOf(rates, seconds);
  const [aboveTokens, ...stepRates] = rates.slice(4);
  const stepPrices = pricesOf(stepRates, seconds);
  const pricesApply = listed !== undefined && !hasOwnPrices;
  return {
    contextWindow,
    ...(inputLimit ? { inputLimit } : {}),
    ...(pricesApply && prices && { prices }),
    ...(pricesApply && stepPrices && aboveTokens ? { priceStep: { aboveTokens, prices: stepPrices } } : {}),
    ...(rule && prices?.cacheSeconds
      ? { cache: { leastTokens: rule.leastTokens, needsMarkers: rule.needsMarkers } }
      : {}),
  };
}

/** The most input that a model takes, or `undefined` if it is not known. */
export function knownWindow(model: string): number | undefined {
  const facts = modelFacts(model);
  return facts?.inputLimit ?? facts?.contextWindow;
}

/** Whether the model's own tokenizer is the one that `countText` uses, or close to it. */
export function isOpenAiModel(model: string): boolean {
  const { key } = parseModelName(model);
  return OPENAI_MODELS.has(key) || /^(gpt-(\d|oss)|chatgpt-|codex-|o\d(-|$))/.test(key);
}

/** The row of an unlisted model's family, or of the versioned model that its name extends. */
function relativeOf(key: string): readonly number[] | undefined {
  if (SPECIAL_MODEL.test(key)) return undefined;
  const family = Object.entries(FAMILIES).find(([start]) => `${key}-`.startsWith(start));
  if (family) return TABLE.get(family[1]);
  for (let stem = key; /\d/.test(stem); stem = stem.slice(0, Math.max(0, stem.lastIndexOf("-")))) {
    // OpenAI's suffixes change the window: gpt-4 has 8k, and gpt-4-turbo 128k.
    if (TABLE.has(stem)) return OPENAI_MODELS.has(stem) ? undefined : TABLE.get(stem);
  }
  return undefined;
}

function pricesOf(rates: readonly number[], seconds: number): Prices | undefined {
  const [input, cacheRead = 0, cacheWrite = 0, output = 0] = rates;
  if (input === undefined) return undefined;
  return { input, cacheRead, cacheWrite, output, cacheSeconds: cacheRead < input ? seconds : 0 };
}
