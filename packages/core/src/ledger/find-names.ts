import type { Flattened } from "./flatten-json.ts";
import { FILE_ENDING, keyOf, shapeOf, withField, type Shape } from "./name-shape.ts";

/** A name in one passage. */
export interface Mention {
  /** As the ledger would write it: with its field, if it has one. */
  written: string;
  shape: Shape;
  count: number;
  /** The passage declares it, as in `func Name` or `class Name`. */
  defined: boolean;
  /** It stands alone in backticks or in Chinese quotation marks. */
  quoted: boolean;
}

interface Piece {
  name: string;
  shape: Shape;
}

const MIN_CHARACTERS = 3;
const MAX_CHARACTERS = 160;
const MAX_SYMBOL_CHARACTERS = 80;
const TOKEN = /https?:\/\/[\w@~./:%?=&#+-]+|\d{1,3}(?:,\d{3}){1,5}(?:\.\d+)?|[\w@~./-]+%?/g;
const PLAIN_WORD = /^[A-Za-z][a-z]*\.?$/;
const DECLARATION =
  /\b(?:func(?: \([^()\n]{1,60}\))?|function|def|fn|class|type|interface|struct|enum|trait|export const) (\w{3,80})(?=[(<[:]| [={]| struct| interface| extends)/g;
const QUOTATION = /`([\w./-]{3,40})`|[《「“]([\p{sc=Han}\w·-]{2,24})[》」”]/gu;
const HAN_RUN = /[\p{sc=Han}\w./-]+/gu;
const LABEL_BEFORE =
  /(?:^|[^\p{L}_])((?:[A-Za-z]+ (?=id|ID|[Nn]umber))?[\p{L}_]{2,24})["']?(?:[:：] ?| ?#|=|(?<=号|码)[是为]?)["'$¥]?$/u;
const LABEL_CHARACTERS = 40;

/** Returns a finder that remembers how each token splits, since most of them recur. */
export function nameFinder(): (passage: Flattened) => Map<string, Mention> {
  const known = new Map<string, Piece[]>();
  return ({ text, fields }) => {
    const mentions = new Map<string, Mention>();
    const add = (key: string, shape: Shape, written = key): Mention => {
      const mention = mentions.get(key) ?? { written, shape, count: 0, defined: false, quoted: false };
      mentions.set(key, mention);
      mention.count++;
      return mention;
    };

    for (const { field, value } of fields) {
      const written = withField(field, value);
      add(keyOf(written), shapeOf(value), written);
    }
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      if (token.length < MIN_CHARACTERS || token.length > MAX_CHARACTERS) continue;
      let pieces = known.get(token);
      if (!pieces) known.set(token, (pieces = piecesOf(token)));
      for (const { name, shape } of pieces) {
        if (shape !== "id" && shape !== "number") add(name, shape);
        else if (!isLineNumber(text, index, token)) {
          const written = labeled(name, text, index);
          if (written !== name || !/^\d{3}$/.test(name)) add(keyOf(written), shape, written);
        }
      }
    }
    const marked = (name: string): Mention => mentions.get(name) ?? add(name, shapeOf(name));
    for (const [, declared = ""] of text.matchAll(DECLARATION)) marked(declared).defined = true;
    for (const [, code, term = ""] of text.matchAll(QUOTATION)) marked(code ?? term).quoted = true;
    for (const path of chinesePaths(text)) add(path, "path");
    return mentions;
  };
}

/** A path or an id is one name. `this.store.openLog` is a name, and so is each part that is no plain word. */
function piecesOf(token: string): Piece[] {
  if (PLAIN_WORD.test(token)) return [];
  const name = token.replace(
    /^(?:\.{2,}(?!\/)|\.(?=[A-Z]|[a-z]+[A-Z])|-(?!-)|-{3,}|\/{2,}|@(?!.*\/)|[ab]\/(?=.*[/.]))|[.:?-]+$|(?<!\d)\/?%$/g,
    "",
  );
  const shape = shapeOf(name);
  if (name.length < MIN_CHARACTERS || shape === "word" || !/[A-Za-z\d]{2}|\d\.\d/.test(name)) return [];
  if (shape === "url" || shape === "path") return [{ name, shape }];
  if (name.length > MAX_SYMBOL_CHARACTERS) return [];
  if (shape !== "member") return [{ name, shape }];
  const parts = name.split(".").flatMap(piecesOf);
  return [{ name, shape }, ...parts];
}

function isLineNumber(text: string, index: number, token: string): boolean {
  if (!/^\d+$/.test(token)) return false;
  const [before, after] = [text.slice(Math.max(0, index - 8), index), text[index + token.length] ?? ""];
  return (/(?:^|\n) *$/.test(before) && /[\t:→|]/.test(after)) || /\.\w{1,4}[:(]$/.test(before);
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
