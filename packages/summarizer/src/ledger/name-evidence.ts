import type { Mention } from "./find-names.ts";
import type { Shape } from "./name-shape.ts";
import type { Origin } from "./passages.ts";

// Each mention of a name adds to the evidence that the agent will need it again. The weights for code began as
// a fit to two recorded sessions and were then rounded and adjusted on them; those for records are judged.
// `bench/names.ts` measures them, on other sessions too.

/** What the agent wrote itself comes back several times as often as what it only saw. */
const ORIGIN_WEIGHTS: Record<Origin, number> = {
  user: 6,
  prose: 6,
  written: 6,
  request: 4,
  command: 2,
  answer: 1.8,
  read: 1.8,
  output: 0.4,
};

const SHAPE_WEIGHTS: Record<Shape, number> = {
  file: 6,
  flag: 3,
  path: 1.5,
  camel: 2.5,
  snake: 2,
  constant: 2,
  url: 1,
  member: 0.5,
  kebab: 0.5,
  number: 0.4,
  id: 0.4,
  word: 0.3,
};

/** In a file or a log, ids and numbers are mostly incidental. In talk and in records they are the subject. */
const RECORD_ORIGINS: ReadonlySet<Origin> = new Set(["user", "prose", "request", "answer"]);
const RECORD_WEIGHTS: Partial<Record<Shape, number>> = { id: 10, url: 5, path: 6, number: 2.5 };
/** Counts, times of day and computed fractions. */
const SMALL_NUMBER_WEIGHT = 0.3;
const DEFINITION_WEIGHT = 1.5;

/** Evidence fades with the characters that follow it: fast at first, then slowly. */
const faded = (evidence: number, age: number, scale: number): number => evidence * (1 + age / scale) ** -1.2;
const FRESH_SCALE = 100_000;
/** What an earlier ledger holds has had its fast fading. */
const CARRIED_SCALE = 700_000;

export function mentionEvidence({ shape, written, defined }: Mention, origin: Origin, age: number): number {
  const inRecord = RECORD_ORIGINS.has(origin) ? RECORD_WEIGHTS[shape] : undefined;
  const weight = /(?:^| )(?:\d{1,3}|\d\d:[\d:]+|-?\d+\.\d{4,})$/.test(written)
    ? SMALL_NUMBER_WEIGHT
    : (inRecord ?? SHAPE_WEIGHTS[shape]);
  return faded(ORIGIN_WEIGHTS[origin] * weight * (defined ? DEFINITION_WEIGHT : 1), age, FRESH_SCALE);
}

export const carriedEvidence = (evidence: number, age: number): number => faded(evidence, age, CARRIED_SCALE);

/** Roughly the chance that the name is needed soon. */
export const chanceOf = (evidence: number): number => 1 / (1 + 26 * evidence ** -0.7);

/** A command's small numbers are line ranges and limits. */
export function isNoise({ shape, written }: Mention, origin: Origin): boolean {
  return origin === "command" && shape === "number" && /^\d+,\d+$|^\d{1,4}$/.test(written);
}
