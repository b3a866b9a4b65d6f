import { oneLine } from "../span/one-line.ts";
import { type Excerpts, SEPARATOR } from "./excerpts.ts";
import { declaredName } from "./read-code.ts";
import type { Change } from "./read-edit.ts";
import { HEADING, isDocument } from "./read-prose.ts";
import { statementsIn } from "./read-statements.ts";

const WHOLE_CHARACTERS = 200;
/** What the agent wrote is its own words too. A quotation grows with the square root of their length. */
const GROWTH = { document: 28, code: 9.5 };
const MIN_WORTH = 1;
/** Its own headings are the outline of its plan or report. */
const HEADING_WORTH = 2.6;
const MAX_ADDED_CHARACTERS = 6000;
/** Fewer shared words are easier to read than a gap. */
const MIN_SHARED_WORDS = 4;
const REMOVED_CHARACTERS = 70;

/** A short change whole. Of a long one: its headings, reasons and declarations, and what it removes. */
export function quoteChange({ removed, added, under }: Change, position: number, excerpts: Excerpts): string {
  const signed = (before: string, after: string): string =>
    (under ? `under ${under}: ` : "") +
    [before && `- ${before}`, after && `+ ${after}`].filter(Boolean).join(SEPARATOR);
  const [before, after] = [removed.join(" "), added.join(" ").trim()];
  if (before.length + after.length <= WHOLE_CHARACTERS)
    return oneLine(signed(differingPart(before, after), after), Infinity);

  const declared = new Set(added.map(declaredName));
  const gone = removed.map(declaredName).filter((name) => name && !declared.has(name));
  // Beside new lines, the old ones that they replace say little.
  const dropped = gone.join(", ") || (after.length < before.length / 2 ? before : "");
  const statements = statementsIn(added).map((statement) =>
    HEADING.test(statement.text) ? { ...statement, worth: HEADING_WORTH } : statement,
  );
  const growth = isDocument(statements) ? GROWTH.document : GROWTH.code;
  const characters = Math.min(MAX_ADDED_CHARACTERS, growth * Math.sqrt(after.length));
  const excerpt =
    after.length <= WHOLE_CHARACTERS
      ? ""
      : excerpts.choose(excerpts.unquoted(statements), position, { characters, minWorth: MIN_WORTH });
  return signed(oneLine(dropped, REMOVED_CHARACTERS), excerpt || oneLine(after, WHOLE_CHARACTERS));
}

/** The old text without the long start and end that the new text repeats. */
function differingPart(before: string, after: string): string {
  const [old, fresh] = [before.split(" "), after.split(" ")];
  const shared = (a: string[], b: string[]): number => {
    const count = a.findIndex((word, index) => word !== b[index]);
    // One shared word stays, to show the place.
    return count < MIN_SHARED_WORDS ? 0 : count - 1;
  };
  const start = shared(old, fresh);
  const end = shared(old.slice(start).reverse(), fresh.slice(start).reverse());
  return `${start ? "…" : ""}${old.slice(start, old.length - end).join(" ")}${end ? "…" : ""}`;
}
