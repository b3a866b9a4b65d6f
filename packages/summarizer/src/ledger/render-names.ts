import type { CountText } from "@turnfold/core";
import { byWorth } from "./by-worth.ts";
import { chanceOf } from "./name-evidence.ts";
import type { NameGroup } from "./name-group.ts";
import { splitField, withField } from "./name-shape.ts";
import { namesShownIn, showsName } from "./shows-name.ts";

export interface Listing {
  name: string;
  group: NameGroup;
}

/** The names that the model cannot see elsewhere, those most worth their room first. */
export function missingNames(groups: readonly NameGroup[], shown: string, countText: CountText): Listing[] {
  const isShown = namesShownIn(shown);
  const offers = groups.flatMap((group) => {
    const isInHeading = (name: string): boolean =>
      splitField(name).field !== undefined && showsName(group.source, splitField(name).value);
    const missing = group.names.filter(({ name }) => !isInHeading(name) && !isShown(name));
    return missing.map(({ name, evidence }) => {
      return { name, group, value: chanceOf(evidence), cost: countText(`, ${splitField(name).value}`) };
    });
  });
  return byWorth(offers, ({ entryId }) => countText(` [${entryId}]`) + SOURCE_TOKENS);
}

/** A source's heading is shared among its groups. */
const SOURCE_TOKENS = 6;

/** One line for each source: `- src/log.ts [entry] openLog, LogError [other entry] closeLog`. */
export function nameLines(
  groups: readonly NameGroup[],
  listings: readonly Listing[],
  headingOf: (source: string) => string,
  maxTokens: number,
  countText: CountText,
): string[] {
  const fit = (wanted: readonly Listing[]): Listing[] => fitListings(wanted, headingOf, maxTokens, countText);
  const covered = coveredByOthers(fit(listings), headingOf);
  const byGroup = Map.groupBy(fit(listings.filter((listing) => !covered.has(listing))), ({ group }) => group);
  const bySource = Map.groupBy(
    groups.filter((group) => byGroup.has(group)),
    ({ source }) => headingOf(source),
  );
  return Array.from(bySource, ([heading, sameSource]) => {
    const lists = sameSource.map((group) => `[${group.entryId}] ${nameList(byGroup.get(group) ?? [])}`);
    return `- ${heading} ${lists.join(" ")}`;
  });
}

function fitListings(
  listings: readonly Listing[],
  headingOf: (source: string) => string,
  maxTokens: number,
  countText: CountText,
): Listing[] {
  const opened = new Set<string>();
  let left = maxTokens;
  return listings.filter(({ name, group: { source, entryId } }) => {
    if (left <= 0) return false;
    const { field, value } = splitField(name);
    const headings = [`\n- ${headingOf(source)}`, ` [${entryId}]`, ...(field ? [` ${field}:`] : [])]
      .map((text, depth, all) => ({ text, key: all.slice(0, depth + 1).join("") }))
      .filter(({ key }) => !opened.has(key));
    const cost = headings.reduce((sum, { text }) => sum + countText(text), countText(`, ${value}`));
    if (cost > left) return false;
    left -= cost;
    for (const { key } of headings) opened.add(key);
    return true;
  });
}

/** `openLog` needs no room beside `store.openLog`, nor a path beside a heading that holds it. */
function coveredByOthers(listings: readonly Listing[], headingOf: (source: string) => string): Set<Listing> {
  const headings = new Set(listings.map(({ group }) => headingOf(group.source)));
  const longestFirst = listings.toSorted((a, b) => b.name.length - a.name.length);
  const text = [...headings, ...longestFirst.map(({ name }) => name), ""].join("\n");
  let offset = [...headings, ""].join("\n").length;
  const covered = new Set<Listing>();
  for (const listing of longestFirst) {
    if (showsName(text.slice(0, offset), listing.name) && !splitField(listing.name).field)
      covered.add(listing);
    offset += listing.name.length + 1;
  }
  return covered;
}

/** Plain names first, then each field with its values. Sorting puts related names side by side. */
function nameList(listings: readonly Listing[]): string {
  const names = listings
    .map(({ name }) => name)
    .sort()
    .map(splitField);
  return [...Map.groupBy(names, ({ field = "" }) => field)]
    .sort(([a], [b]) => Number(a !== "") - Number(b !== ""))
    .map(([field, sameField]) => {
      const values = sameField.map(({ value }) => value).join(", ");
      return field ? withField(field, values) : values;
    })
    .join("; ");
}
