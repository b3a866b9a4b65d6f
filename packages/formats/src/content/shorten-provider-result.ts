import { isEncoded, type Shortening } from "@turnfold/core";
import { isObject } from "@turnfold/protocol/json";

/** The provider reads these itself, and refuses them changed. */
const VERBATIM_FIELD =
  /^encrypted|(^|_)(id|type|url|name|status|signature|fingerprint|code|arguments)$|[a-z](Id|Type|Url|Name)$/;

/**
 * Shortens the result of a tool that the provider ran, and keeps its shape. Encrypted text cannot be clipped, so
 * with an `attachmentNote` the items of a list that hold any are left out.
 */
export function shortenProviderResult(value: unknown, how: Shortening): unknown {
  if (typeof value === "string") return isEncoded(value) ? value : how.clip(value);
  if (Array.isArray(value)) {
    const kept = how.attachmentNote === undefined ? value : value.filter((item) => !holdsEncoded(item));
    return kept.map((item) => shortenProviderResult(item, how));
  }
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      VERBATIM_FIELD.test(key) ? item : shortenProviderResult(item, how),
    ]),
  );
}

const holdsEncoded = (item: unknown): boolean => isObject(item) && Object.values(item).some(isEncoded);
