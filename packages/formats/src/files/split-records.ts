import { messageOf } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import { JsonScanner, parseInSteps, piecesOf, type Steps } from "@turnfold/slices";
import { type JsonObject, nestsDeeperThan } from "../content/json.ts";
import { ACCEPTED, refusal } from "./refusal.ts";

/** Deeper than any real message, and shallow enough that recursive functions do not overflow the stack. */
const MAX_NESTING = 500;

export interface FileValue {
  value: unknown;
  /** A line or an index. */
  place: string;
}

export const listed = (values: readonly unknown[], name: string): FileValue[] =>
  values.map((value, index) => ({ value, place: `${name}[${index}]` }));

export function asRecord(value: unknown, place: string): JsonObject {
  if (!isObject(value)) throw refusal(place, "expected a JSON object");
  if (nestsDeeperThan(value, MAX_NESTING))
    throw refusal(place, `nested more than ${MAX_NESTING} levels deep`);
  return value;
}

/** Finds a file's top-level JSON values: one, or one after another, each on one line or pretty-printed. */
export class RecordSplitter {
  #pending: string[] = [];
  #scanner = new JsonScanner();
  #lineNumber = 0;
  #isAtStart = true;
  readonly #wholeCharacters: number | undefined;

  constructor(wholeCharacters: number | undefined) {
    this.#wholeCharacters = wholeCharacters;
  }

  /** Returns the value that the line ends, if any. `trim` also removes a byte-order mark and a carriage return. */
  *addLine(line: string): Steps<FileValue | undefined> {
    this.#lineNumber++;
    if (this.#pending.length === 0 && !line.trim()) return undefined;
    if (this.#isAtStart && !/^\s*[[{]/.test(line))
      throw refusal(
        `line ${this.#lineNumber}`,
        `not JSON; the file seems to be text or Markdown. ${ACCEPTED}`,
      );
    this.#isAtStart = false;
    this.#pending.push(line);
    for (const piece of piecesOf(line)) {
      this.#scanner.add(piece);
      yield;
    }
    // JSON allows no line break in a string.
    return this.#scanner.depth > 0 && !this.#scanner.isInString ? undefined : yield* this.#take();
  }

  /** Throws if a value is still open. */
  *finish(): Steps<void> {
    if (this.#pending.length > 0) yield* this.#take();
  }

  *#take(): Steps<FileValue> {
    const firstLine = this.#lineNumber - this.#pending.length + 1;
    const value = yield* parseRecord(this.#pending.join("\n").trim(), firstLine, this.#wholeCharacters);
    this.#pending = [];
    this.#scanner = new JsonScanner();
    return { value, place: `line ${firstLine}` };
  }
}

function* parseRecord(text: string, firstLine: number, wholeCharacters: number | undefined): Steps<unknown> {
  try {
    return yield* parseInSteps(text, wholeCharacters);
  } catch (error) {
    const lineInRecord = lineOfError(messageOf(error), text);
    const within = lineInRecord > 1 ? `, in the record that starts on line ${firstLine}` : "";
    throw refusal(`line ${firstLine + lineInRecord - 1}`, describeSyntaxError(error, text) + within);
  }
}

/** The parser gives a position, or else quotes the ten characters on each side of an unexpected one. */
function lineOfError(message: string, text: string): number {
  const quoted = /, \.\.\."(.*)"(\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
  const position = quoted ? text.indexOf(quoted) + 10 : Number(/at position (\d+)/.exec(message)?.[1] ?? 0);
  return text.slice(0, position).split("\n").length;
}

/** Only the start of the parser's own message is passed on, because the rest quotes the conversation. */
function describeSyntaxError(error: unknown, text: string): string {
  const message = messageOf(error);
  if (message.includes("after JSON"))
    return "more follows the end of a record; put each record on its own line";
  const position = Number(/at position (\d+)/.exec(message)?.[1]);
  const isCutOff = position >= text.length || message.startsWith("Unexpected end");
  if (isCutOff) return "the JSON is cut off before its end";
  const cause = /^(Unexpected token '.'|[^"]{1,80}(?= in JSON at))/su.exec(message)?.[0];
  return cause ? `not valid JSON (${cause})` : "not valid JSON";
}
