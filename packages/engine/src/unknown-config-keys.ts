import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { configSchema, tenantSchema } from "./config.ts";

export interface UnknownKey {
  path: string[];
  /** The known name that is most like it. */
  nearest: string;
}

/** What becomes of the keys that an object's schema does not name. */
type Strictness = "refuse all" | "refuse near misses" | "ignore";

/**
 * The keys that are taken for mistakes. The top level and `settings` may be a Pi `settings.json`, so there only
 * near misses of our own names are.
 */
export function unknownConfigKeys(config: unknown): UnknownKey[] {
  return [...unknownKeys(configSchema, config, [], "refuse near misses")];
}

/** As those under `tenants.NAME` in a config. */
export function unknownTenantKeys(section: unknown): UnknownKey[] {
  return [...unknownKeys(tenantSchema, section, [], "refuse all")];
}

function* unknownKeys(
  schema: z.core.$ZodType,
  value: unknown,
  path: string[],
  strictness: Strictness,
): Generator<UnknownKey> {
  if (schema instanceof z.ZodOptional) return yield* unknownKeys(schema.unwrap(), value, path, strictness);
  if (typeof value !== "object" || value === null || Array.isArray(value)) return;
  for (const [key, item] of Object.entries(value)) {
    if (item === undefined) continue;
    const keyPath = [...path, key];
    if (schema instanceof z.ZodRecord) {
      yield* unknownKeys(schema.valueType, item, keyPath, strictness);
    } else if (schema instanceof z.ZodObject && Object.hasOwn(schema.shape, key)) {
      yield* unknownKeys(schema.shape[key], item, keyPath, strictnessUnder(key, strictness));
    } else if (schema instanceof z.ZodObject) {
      const nearest = nameMeantBy(key, schema, strictness);
      if (nearest) yield { path: keyPath, nearest };
    }
  }
}

function strictnessUnder(key: string, outer: Strictness): Strictness {
  if (key === "tenants") return "refuse all";
  if (key === "settings") return "refuse near misses";
  return outer === "refuse all" ? outer : "ignore";
}

/** `undefined` if the key is allowed. */
function nameMeantBy(key: string, { shape, def }: z.ZodObject, strictness: Strictness): string | undefined {
  if (def.catchall instanceof z.ZodUnknown) return undefined;
  if (def.catchall instanceof z.ZodNever || strictness === "refuse all") return nearestTo(key, shape);
  if (strictness === "ignore") return undefined;
  // All the top level's names count, since a `summarizer` under `settings` would go unread too.
  const nearest = nearestTo(key, configSchema.shape);
  const isPiKey = key === "extensions";
  return !isPiKey && editsBetween(key, nearest) <= (nearest.length > 8 ? 3 : 2) ? nearest : undefined;
}

function nearestTo(key: string, shape: object): string {
  return Object.keys(shape).reduce((best, name) =>
    editsBetween(key, name) < editsBetween(key, best) ? name : best,
  );
}

function editsBetween(key: string, name: string): number {
  return distance(key.toLowerCase().replace(/[_-]/g, ""), name.toLowerCase());
}
