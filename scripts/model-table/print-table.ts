import { readFileSync } from "node:fs";
import { chooseModels, type Listings } from "./choose-models.ts";
import { type Listing, type Rates, SOURCES } from "./sources.ts";

export const TABLE_FILE: URL = new URL("../../packages/formats/src/models/model-table.json", import.meta.url);

const COLUMNS =
  "window, input limit or 0; if priced: input, cache read, cache write, output; if stepped: above tokens, and the four again";

/** JSON with one model a line, so that an update reads well as a diff. */
export function printTable(): string {
  const { openAi, others } = chooseModels();
  const fields = [
    `"generatedBy":"scripts/model-table/main.ts"`,
    `"sources":${JSON.stringify(SOURCES.map(creditOf))}`,
    `"columns":"${COLUMNS}"`,
    `"openAi":${printRows(openAi)}`,
    `"others":${printRows(others)}`,
  ];
  return `{\n${fields.join(",\n")}\n}\n`;
}

function creditOf(name: string): string {
  const manifest = readFileSync(new URL(`../node_modules/${name}/package.json`, import.meta.url), "utf8");
  const { version, license } = JSON.parse(manifest) as { version: string; license: string };
  return `${name} ${version} (${license})`;
}

function printRows(listings: Listings): string {
  const lines = [...listings].map(
    ([key, listing]) => `${JSON.stringify(key)}:${JSON.stringify(rowOf(listing))}`,
  );
  return `{\n${lines.toSorted().join(",\n")}\n}`;
}

function rowOf({ contextWindow, maxInput = contextWindow, cost }: Listing): number[] {
  const limits = [contextWindow, maxInput < contextWindow ? maxInput : 0];
  // The sources write 0 both for a free model and for a price that they do not know.
  if (!cost || cost.input <= 0) return limits;
  const step = cost.tiers?.find(
    ({ inputTokensAbove }) => inputTokensAbove < Math.min(maxInput, contextWindow),
  );
  return [...limits, ...ratesOf(cost), ...(step ? [step.inputTokensAbove, ...ratesOf(step)] : [])];
}

/** A write rate below the input's is a fee for storing an explicit cache, which ordinary requests do not pay. */
function ratesOf({ input, cacheRead, cacheWrite, output }: Rates): number[] {
  const rates = [input, Math.min(cacheRead || input, input), Math.max(cacheWrite, input), output];
  return rates.map((rate) => Number(rate.toPrecision(6)));
}
