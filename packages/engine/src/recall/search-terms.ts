import { stopwords } from "@orama/stopwords/english";
import { stem } from "porter2";

export const UNSPACED: string = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]+`, "gu");
const WORD_CHARACTER = new RegExp(String.raw`[[\p{L}\p{N}]--[${UNSPACED}]]`, "v");
const WORD = new RegExp(`${WORD_CHARACTER.source}+`, "gv");
const NAME = /(?:--)?\w+(?:[./:@-]+\w+)*/g;
/** Not a path: one of those stands in every call that touches the file. */
const IDENTIFIER = /^(?=\w+$).*(?:_|[a-z][A-Z])/;
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;

/** Each term costs one scan of every message. */
const MAX_TERMS = 32;
/** The words of `src/config.ts` count beside the whole name, and so for less. */
const WORD_IN_NAME_WEIGHT = 0.6;
const PART_WEIGHT = 0.4;
const SINGLE_CHARACTER_WEIGHT = 0.2;
/** The list's contractions are split as a query's words are, which adds the "s" of "user's". */
const STOP_WORDS: ReadonlySet<string> = new Set(["a", ...stopwords.flatMap((word) => word.split("'"))]);

export interface SearchTerm {
  written: string;
  /** Folded, as the searched text is. */
  text: string;
  weight: number;
  /** The whole query, or a quotation or identifier in it. Messages that hold one come before those that hold only its parts. */
  exact: boolean;
  /** For an English word: what its forms have in common, and the letters that they all start with. */
  forms?: { stem: string; start: string };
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
    const forms = exact ? undefined : formsOf(text);
    const key = forms ? `stem ${forms.stem}` : `text ${text}`;
    if (text && !terms.has(key) && terms.size < MAX_TERMS)
      terms.set(key, { written, text, weight, exact, forms });
  };

  add(query.trim().replace(/^["“`](.+)["”`]$/s, "$1"), 1, true);
  for (const [, quoted = ""] of query.matchAll(/["`]([^"`]+)["`]/g)) add(quoted, 1, true);
  for (const [name] of query.matchAll(NAME)) {
    if (/[_./:@-]|[a-z][A-Z]|[A-Za-z]\d|\d[A-Za-z]/.test(name)) add(name, 1, IDENTIFIER.test(name));
  }
  const words = withoutStopWords(query.match(WORD) ?? []);
  const runs = (query.match(UNSPACED_RUN) ?? []).map((run) => Array.from(run));
  const looseWords = new Set(query.replace(NAME, (name) => (/\W/.test(name) ? " " : name)).match(WORD));
  for (const word of words) add(word, looseWords.has(word) ? 1 : WORD_IN_NAME_WEIGHT);
  for (const run of runs) {
    add(run.join(""), 1);
    for (let index = 1; index < run.length; index++) add(`${run[index - 1]}${run[index]}`, 1);
  }
  for (const part of words.flatMap((word) => word.split(CAMEL_HUMP))) add(part, PART_WEIGHT);
  for (const character of runs.flat()) add(character, SINGLE_CHARACTER_WEIGHT);
  return [...terms.values()];
}

/** A query that has nothing else keeps them. */
function withoutStopWords(words: readonly string[]): readonly string[] {
  const telling = words.filter((word) => !STOP_WORDS.has(foldCase(word)));
  return telling.length > 0 ? telling : words;
}

function formsOf(word: string): SearchTerm["forms"] {
  if (!/^[a-z]{3,}$/.test(word)) return undefined;
  const common = stem(word);
  // A stem's last letter may stand for another, or for none: "copi" for "copy", "remove" for "removing".
  const start = common.length > 3 ? common.replace(/[ei]$/, "") : common;
  return word.startsWith(start) ? { stem: common, start } : undefined;
}
