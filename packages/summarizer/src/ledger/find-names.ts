import type { Flattened } from "./flatten-json.ts";
import { FILE_ENDING, keyOf, shapeOf, withField, type Shape } from "./name-shape.ts";

/** A name in one passage. */
export interface Mention {
  /** As the ledger would write it: with its field, if it has one. */
  written: string;
  shape: Shape;
  /** The passage declares it, as in `func Name` or `class Name`. */
  defined: boolean;
  /** It may be ordinary language, as "well-known" and "and/or" are: nothing here marks it as a name. */
  doubtful: boolean;
}

interface Piece {
  name: string;
  shape: Shape;
  couldBeProse: boolean;
}

const MIN_CHARACTERS = 3;
const MAX_CHARACTERS = 300;
const MAX_SYMBOL_CHARACTERS = 80;
const TOKEN = /https?:\/\/[\w@~./:%?=&#+-]+|\d{1,3}(?:,\d{3}){1,5}(?:\.\d+)?|[\w@~./-]+%?/g;
const PLAIN_WORD = /^[A-Za-z][a-z]*\.?$/;
/** Ellipses, bullets, comment marks, a method's dot and a diff's `a/`. */
const LEADING_MARKS = /^(?:\.{2,}(?!\/)|\.(?=[a-z]*[A-Z])|-(?!-)|-{3,}|\/{2,}|@(?!.*\/)|[ab]\/(?=.*[/.]))/;
const TRAILING_MARKS = /[.:?-]+$|(?<!\d)\/?%$/;
/** Timings, a diff's blob range, emphasis. */
const NEVER_A_NAME = /^(?:\d+\.\d+m?s|[a-f\d]{7,}\.\.[a-f\d]{7,}|_[A-Za-z-]+_)$/;
const PROSE_COMPOUND = /^[A-Za-z]+(?:[/-][A-Za-z]+)+$/;
const DECLARATION =
  /\b(?:func(?: \([^()\n]{1,60}\))?|function|def|fn|class|type|interface|struct|enum|trait|export const) (\w{3,80})(?=[(<[:]| [={]| struct| interface| extends)/g;
const QUOTATION = /`([\w./-]{3,40})`|[《「“]([\p{sc=Han}\w·-]{2,24})[》」”]/gu;
const HAN_RUN = /[\p{sc=Han}\w./-]+/gu;
const LABEL_BEFORE =
  /(?:^|[^\p{L}_.])((?:[A-Za-z]+ (?=id|ID|[Nn]umber))?[\p{L}_]{2,24}?)["']?(?:[:：] ?| ?#|=|(?<=[号码])[是为]?)["'$¥]?$/u;
const LABEL_CHARACTERS = 40;

/** Returns a finder of a passage's names, by key. It remembers how each token splits, since most recur. */
export function nameFinder(): (passage: Flattened) => Map<string, Mention> {
  const known = new Map<string, Piece[]>();
  const split = (token: string): Piece[] => {
    if (token.length < MIN_CHARACTERS || token.length > MAX_CHARACTERS) return [];
    let pieces = known.get(token);
    if (!pieces) known.set(token, (pieces = piecesOf(token)));
    return pieces;
  };

  return ({ text, fields }) => {
    const mentions = new Map<string, Mention>();
    const add = (written: string, shape: Shape, doubtful = false): Mention => {
      const key = keyOf(written);
      const mention = mentions.get(key) ?? { written, shape, defined: false, doubtful };
      mentions.set(key, mention);
      mention.doubtful &&= doubtful;
      if (written !== key && mention.written === key) mention.written = written;
      return mention;
    };

    for (const { field, value } of fields) {
      add(withField(field, value), shapeOf(value));
      for (const { name, shape } of field.split(".").flatMap(split)) add(name, shape);
    }
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      // A closing tag is no path, and the letter of `\n` no part of the word after it.
      if (text[index - 1] === "<" && token.startsWith("/")) continue;
      for (const piece of split(text[index - 1] === "\\" ? token.replace(/^[nrt](?=[A-Z])/, "") : token)) {
        const { name, shape } = piece;
        if (shape !== "id" && shape !== "number") {
          add(name, shape, piece.couldBeProse && !standsApart(text, index, token));
        } else if (!isLineNumber(text, index, token)) {
          const written = labeled(name, text, index);
          const isAmount = /[$¥€£]/.test(text.charAt(index - 1));
          if (written !== name || isAmount || !/^\d{3}$/.test(name)) add(written, shape);
        }
      }
    }
    for (const [, name = ""] of text.matchAll(DECLARATION)) add(name, shapeOf(name)).defined = true;
    for (const [, code, term = ""] of text.matchAll(QUOTATION)) add(code ?? term, shapeOf(code ?? term));
    for (const path of chinesePaths(text)) add(path, "path");
    return mentions;
  };
}

/** A path or an id is one name. `this.store.openLog` is a name, and so is each part that is no plain word. */
function piecesOf(token: string): Piece[] {
  if (PLAIN_WORD.test(token)) return [];
  const name = token.replace(LEADING_MARKS, "").replace(TRAILING_MARKS, "");
  const shape = shapeOf(name);
  const isTooSlight = name.length < MIN_CHARACTERS || shape === "word" || !/[A-Za-z\d]{2}|\d\.\d/.test(name);
  const isTooLong = name.length > MAX_SYMBOL_CHARACTERS && shape !== "url" && shape !== "path";
  if (isTooSlight || isTooLong || NEVER_A_NAME.test(name)) return [];
  const piece = { name, shape, couldBeProse: PROSE_COMPOUND.test(name) && !/[a-z][A-Z]/.test(name) };
  return shape === "member" ? [piece, ...name.split(".").flatMap(piecesOf)] : [piece];
}

/** In quotation marks, or alone on its line as in a listing. */
function standsApart(text: string, index: number, token: string): boolean {
  return /^["'`\n]{2}$/.test((text[index - 1] ?? "\n") + (text[index + token.length] ?? "\n"));
}

function isLineNumber(text: string, index: number, token: string): boolean {
  if (!/^\d+(?:-\d+)?$/.test(token)) return false;
  const [before, after] = [text.slice(Math.max(0, index - 8), index), text.charAt(index + token.length)];
  return (/(?:^|\n) *$/.test(before) && /[\t:→|]/.test(after)) || /(?:\.\w{1,4}[:(]|offset=)$/.test(before);
}

/** A number says little alone: `Order ID: 88213` and `订单号：88213` keep their labels. */
function labeled(value: string, text: string, index: number): string {
  if (!/[:：#="'$¥号码是为]/.test(text.slice(Math.max(0, index - 2), index))) return value;
  const label = LABEL_BEFORE.exec(text.slice(Math.max(0, index - LABEL_CHARACTERS), index))?.[1];
  return label ? withField(label, value) : value;
}

function chinesePaths(text: string): string[] {
  if (!/[\u4e00-\u9fff]/.test(text)) return [];
  return (text.match(HAN_RUN) ?? []).filter(
    (run) => run.length <= MAX_SYMBOL_CHARACTERS && FILE_ENDING.test(run) && /[\u4e00-\u9fff][./_]/.test(run),
  );
}
