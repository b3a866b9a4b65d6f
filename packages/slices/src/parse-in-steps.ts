import { messageOf } from "@turnfold/protocol/errors";
import { parseJson } from "@turnfold/protocol/json";
import type { Steps } from "./in-slices.ts";
import { SLICE_CHARACTERS } from "./pieces-of.ts";

/** Finding the cuts takes as long as the parsing, so a text that parses in ten milliseconds or so is left whole. */
const WHOLE_CHARACTERS = 2 * 1024 * 1024;
const SPACE = /[ \t\n\r]*/y;
const SCALAR = /[^,:\]}]*/y;
/** Stops at the closing quotation mark, or before an escape that the slice cuts through. */
const WHOLE_ESCAPES = /(?:[^"\\]+|\\u.{4}|\\[^u])*/sy;
/** A string, which the slice may cut off, or a mark that gives structure. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{},]/gs;

/** `parseJson` for a text of any length. It only finds places to cut, and leaves each slice to that. */
export function* parseInSteps(text: string, wholeCharacters: number = WHOLE_CHARACTERS): Steps<unknown> {
  if (text.length <= wholeCharacters) return parseJson(text);
  const parser = new SlicingParser(text, Math.min(wholeCharacters, SLICE_CHARACTERS));
  const value = yield* parser.value();
  parser.expect(undefined);
  return value;
}

class SlicingParser {
  #at = 0;
  readonly #text: string;
  readonly #sliceCharacters: number;

  constructor(text: string, sliceCharacters: number) {
    this.#text = text;
    this.#sliceCharacters = sliceCharacters;
  }

  *value(): Steps<unknown> {
    const first = this.#peek();
    if (first === '"') return yield* this.#string();
    if (first === "[" || first === "{") return yield* this.#container(first);
    const start = this.#at;
    return parseAt(this.#take(SCALAR), start);
  }

  /** Passes the next mark, which must be one of these. `undefined` is the end of the text. */
  expect(...marks: Array<string | undefined>): string | undefined {
    const mark = this.#peek();
    if (!marks.includes(mark)) throw this.#unexpected();
    this.#at++;
    return mark;
  }

  *#string(): Steps<string> {
    this.expect('"');
    const pieces: string[] = [];
    while (this.#text[this.#at] !== '"') {
      WHOLE_ESCAPES.lastIndex = 0;
      const [piece] = WHOLE_ESCAPES.exec(this.#slice())!;
      if (!piece) throw this.#unexpected();
      pieces.push(parseAt(`"${piece}"`, this.#at - 1) as string);
      this.#at += piece.length;
      yield;
    }
    this.#at++;
    return pieces.join("");
  }

  *#container(opening: "[" | "{"): Steps<object> {
    const closing = opening === "[" ? "]" : "}";
    const container: object = opening === "[" ? [] : {};
    this.#at++;
    if (this.#peek() !== closing) {
      do {
        addMembers(container, this.#shortMembers(opening, closing) ?? (yield* this.#longMember(opening)));
        yield;
      } while (this.expect(",", closing) === ",");
    } else {
      this.#at++;
    }
    return container;
  }

  /** As many as a slice holds. */
  #shortMembers(opening: string, closing: string): object | undefined {
    this.#peek();
    const slice = this.#slice();
    let [depth, end] = [0, 0];
    for (const { 0: token, index } of slice.matchAll(TOKEN)) {
      if (token === "[" || token === "{") depth++;
      else if (token === "]" || token === "}") depth--;
      if (depth < 0 || (depth === 0 && token === ",")) end = index;
      if (depth < 0) break;
    }
    if (end === 0) return undefined;
    const members = parseAt(opening + slice.slice(0, end) + closing, this.#at - 1) as object;
    this.#at += end;
    return members;
  }

  *#longMember(opening: string): Steps<object> {
    if (opening === "[") return [yield* this.value()];
    const key = yield* this.#string();
    this.expect(":");
    return { [key]: yield* this.value() };
  }

  #unexpected(): SyntaxError {
    return new SyntaxError(`Unexpected character in JSON at position ${this.#at}`);
  }

  #slice(): string {
    return this.#text.slice(this.#at, this.#at + this.#sliceCharacters);
  }

  /** The next character that is not white space. */
  #peek(): string | undefined {
    this.#take(SPACE);
    return this.#text[this.#at];
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const [taken] = pattern.exec(this.#text)!;
    this.#at += taken.length;
    return taken;
  }
}

/** A syntax error gives its position in the whole text, where this part starts at `offset`. */
function parseAt(part: string, offset: number): unknown {
  try {
    return parseJson(part);
  } catch (error) {
    const moved = (_all: string, position: string): string => `at position ${offset + Number(position)}`;
    throw new SyntaxError(messageOf(error).replace(/at position (\d+).*$/, moved), { cause: error });
  }
}

function addMembers(container: object, members: object): void {
  if (Array.isArray(container)) for (const member of members as unknown[]) container.push(member);
  // Assigning would take a key `__proto__` for the prototype.
  else Object.defineProperties(container, Object.getOwnPropertyDescriptors(members));
}
