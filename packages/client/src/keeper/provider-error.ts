import type { ProviderError } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";

const MAX_MESSAGE_CHARACTERS = 10_000;
const MAX_LAYERS = 10;

/** Reads a provider's rejection out of whatever an SDK or framework has wrapped it in. */
export function toProviderError(error: unknown): ProviderError {
  const layers = [error].filter(isObject);
  for (const layer of layers) {
    if (layers.length < MAX_LAYERS) layers.push(...[layer.error, layer.data, layer.cause].filter(isObject));
  }
  const fields = (...names: string[]): unknown[] =>
    layers.flatMap((layer) => names.map((name) => layer[name]));
  const texts = [error, ...fields("message", "responseBody")].filter((text) => typeof text === "string");
  return {
    status: fields("status", "statusCode").find((status): status is number => Number.isInteger(status)),
    code: fields("code").find((code) => typeof code === "string"),
    message: [...new Set(texts)].join("\n").slice(0, MAX_MESSAGE_CHARACTERS),
  };
}
