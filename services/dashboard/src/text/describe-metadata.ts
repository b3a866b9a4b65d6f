import { asText, clipText } from "@turnfold/core";

const MAX_CHARACTERS = 300;

export function describeMetadata(metadata: Record<string, unknown>): string {
  const pairs = Object.entries(metadata).map(([key, value]) => `${key}=${asText(value)}`);
  return clipText(pairs.join(" · "), MAX_CHARACTERS, () => " … ");
}
