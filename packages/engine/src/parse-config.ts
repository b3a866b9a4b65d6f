import { parseOrRefuse, TurnfoldError } from "@turnfold/protocol";
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { z } from "zod";
import { type Config, configSchema, tenantSchema, type TenantSection } from "./config.ts";
import { type UnknownKey, unknownConfigKeys, unknownTenantKeys } from "./unknown-config-keys.ts";

/** Validates a config. `place` prefixes the paths in a refusal, and `text` is its JSON, for line numbers. */
export function parseConfig(value: unknown, { place, text }: { place?: string; text?: string } = {}): Config {
  refuseUnknown(unknownConfigKeys(value), place, text);
  return parseOrRefuse(configSchema, value, place);
}

/** Validates what `tenants.NAME` holds in a config. */
export function parseTenantSection(value: unknown): TenantSection {
  refuseUnknown(unknownTenantKeys(value));
  return parseOrRefuse(tenantSchema, value);
}

function refuseUnknown(keys: UnknownKey[], place?: string, text?: string): void {
  const problems = keys.map((unknown) => {
    const field = z.core.toDotPath(place ? [place, ...unknown.path] : unknown.path);
    const line = text === undefined ? undefined : lineOf(unknown.path, text);
    return `${field}${line ? ` (line ${line})` : ""}: ${describe(unknown)}`;
  });
  if (problems.length > 0) throw new TurnfoldError("invalid_request", problems.join("; "));
}

function describe({ path, nearest }: UnknownKey): string {
  return nearest === path.at(-1)
    ? "does not belong under settings"
    : `unknown key, the nearest is "${nearest}"`;
}

function lineOf(path: string[], text: string): number | undefined {
  const property = findNodeAtLocation(parseTree(text)!, path)?.parent;
  return property && text.slice(0, property.offset).split("\n").length;
}
