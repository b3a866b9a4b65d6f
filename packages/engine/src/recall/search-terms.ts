const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]+`, "gu");
const WORD_CHARACTER = new RegExp(String.raw`[[\p{L}\p{N}]--[${UNSPACED}]]`, "v");
const WORD = new RegExp(`${WORD_CHARACTER.source}+`, "gv");
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;

/** Each term costs one scan of every message. */
const MAX_TERMS = 32;
const PART_WEIGHT = 0.4;
const STEM_WEIGHT = 0.5;
const SINGLE_CHARACTER_WEIGHT = 0.2;

export interface SearchTerm {
  /** Folded, as the searched text is. */
  text: string;
  weight: number;
  /** The whole query, or an identifier in it. Messages that hold one come before those that hold only its parts. */
  exact: boolean;
}

/** Lower case with every offset unchanged: "İ" is the one letter whose lower case is longer. */
export function foldCase(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ");
}

export const isWordCharacter = (character: string | undefined): boolean =>
  character !== undefined && WORD_CHARACTER.test(character);

/** The query as a phrase, its identifiers, its words, and their parts. Text without spaces gives pairs of characters. */
export function searchTerms(query: string): SearchTerm[] {
  const terms = new Map<string, SearchTerm>();
  const add = (written: string, weight: number, exact = false): void => {
    const text = foldCase(written);
    if (text && !terms.has(text) && terms.size < MAX_TERMS) terms.set(text, { text, weight, exact });
  };

  add(query.trim().replace(/^["“`](.+)["”`]$/s, "$1"), 1, true);
  for (const [, quoted = ""] of query.matchAll(/["`]([^"`]+)["`]/g)) add(quoted, 1, true);
  for (const [name] of query.matchAll(/\w+(?:[./:@-]+\w+)*/g)) {
    if (/[_./:@]|[a-z][A-Z]|[A-Za-z]-?\d|\d[A-Za-z]/.test(name)) add(name, 1, true);
  }
  const words = query.match(WORD) ?? [];
  const runs = (query.match(UNSPACED_RUN) ?? []).map((run) => Array.from(run));
  for (const word of words) add(word, 1);
  for (const run of runs) {
    add(run.join(""), 1);
    for (let index = 1; index < run.length; index++) add(`${run[index - 1]}${run[index]}`, 1);
  }
  for (const part of words.flatMap((word) => word.split(CAMEL_HUMP))) add(part, PART_WEIGHT);
  for (const word of words) add(word.replace(/(?<=[a-z]{4})(?:ing|ed|ies|es|s)$/, ""), STEM_WEIGHT);
  for (const character of runs.flat()) add(character, SINGLE_CHARACTER_WEIGHT);
  return [...terms.values()];
}
