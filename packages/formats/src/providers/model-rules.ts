import type { ModelRules } from "@turnfold/core";
import { checksPrefix, claudeVersion } from "@turnfold/protocol/signed-reasoning";
import { type MediaRates, priceAttachment } from "../media/price-attachment.ts";
import { isOpenAiModel } from "../models/model-facts.ts";

/** Who makes and serves a model. `other` is any open or unknown model, on any server. */
export type Vendor = "anthropic" | "openai" | "google" | "other";

/** From each vendor's guides to images, PDFs and audio. A page costs its text and a picture of it. */
const COMMON_RATES: MediaRates = {
  patchPixels: 32,
  mostPerImage: 2500,
  page: 2500,
  audioSecond: 32,
  videoSecond: 300,
};
const RATES: Record<Vendor, MediaRates> = {
  anthropic: { ...COMMON_RATES, patchPixels: 28, mostPerImage: 4784, page: 3000 },
  openai: COMMON_RATES,
  google: { ...COMMON_RATES, leastPerImage: 258, mostPerImage: 1120, page: 560 },
  other: COMMON_RATES,
};
const EARLIER_CLAUDE_RATES: MediaRates = { ...RATES.anthropic, mostPerImage: 1568 };

/** Claude's server clears old results and thinking if the request says so. Ollama cuts what does not fit. */
const TRIMS_INPUT: Record<Vendor, ModelRules["trimsInput"]> = {
  anthropic: "onRequest",
  openai: "never",
  google: "never",
  other: "silently",
};

function vendorOf(model: string): Vendor {
  const name = model.toLowerCase();
  if (name.includes("claude")) return "anthropic";
  if (name.includes("gemini")) return "google";
  return isOpenAiModel(name) && !name.includes("gpt-oss") ? "openai" : "other";
}

/** A format's `rulesFor`. `unnamed` is who most likely serves a session that names no model. */
export function modelRules(unnamed: Vendor): (model: string | undefined) => ModelRules {
  return (model) => {
    const vendor = model === undefined ? unnamed : vendorOf(model);
    const rates = (claudeVersion(model ?? "") ?? Infinity) < 4.7 ? EARLIER_CLAUDE_RATES : RATES[vendor];
    return {
      checksPrefix: checksPrefix(model),
      // Mistral's API and the chat templates of many open models demand it, whatever name they are served under.
      alternatesRoles: vendor === "other",
      trimsInput: TRIMS_INPUT[vendor],
      priceAttachment: (attachment) => priceAttachment(attachment, rates),
    };
  };
}
