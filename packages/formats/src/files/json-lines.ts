import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { isObject, type JsonObject, nestsDeeperThan } from "../content/json.ts";

/** Deeper than any real message, and shallow enough that recursive functions do not overflow the stack. */
const MAX_NESTING = 500;

export function refusal(place: string, problem: string): TurnfoldError {
  return new TurnfoldError("invalid_request", `${place}: ${problem}`);
}

/** Splits text that comes in pieces into lines. It scans each piece once, however long a line is. */
export class LineSplitter {
  #partial = "";

  *add(chunk: string): Generator<string> {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", start)) {
      const line = this.#partial + chunk.slice(start, end);
      this.#partial = "";
      start = end + 1;
      yield line;
    }
    this.#partial += chunk.slice(start);
  }

  /** The text after the last line break. */
  get rest(): string {
    return this.#partial;
  }
}

/** Returns `undefined` for a blank line. `trim` also removes a byte-order mark and a carriage return. */
export function parseLine(line: string, place: string): JsonObject | undefined {
  const text = line.trim();
  if (!text) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw refusal(place, describeSyntaxError(error, text));
  }
  return asRecord(value, place);
}

export function asRecord(value: unknown, place: string): JsonObject {
  if (!isObject(value)) throw refusal(place, "expected a JSON object");
  if (nestsDeeperThan(value, MAX_NESTING))
    throw refusal(place, `nested more than ${MAX_NESTING} levels deep`);
  return value;
}

/** Only the start of the parser's own message is passed on, because the rest quotes the conversation. */
export function describeSyntaxError(error: unknown, text: string): string {
  const message = messageOf(error);
  if (message.includes("after JSON"))
    return "more follows the end of a record; put each record on its own line";
  const position = Number(/at position (\d+)/.exec(message)?.[1]);
  const isCutOff = position >= text.length || message.startsWith("Unexpected end");
  if (isCutOff) return "the JSON is cut off before its end";
  const cause = /^(Unexpected token '.'|[^"]{1,80}(?= in JSON at))/su.exec(message)?.[0];
  return cause ? `not valid JSON (${cause})` : "not valid JSON";
}
