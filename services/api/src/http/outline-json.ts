import type { Limits } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Steps } from "@turnfold/slices";

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,:[]{}');

const STRETCH_BYTES = 128;
const STEP_BYTES = 512 * 1024;

/** Where one member of the top-level object lies, in bytes. */
export interface MemberOutline {
  start: number;
  colon: number;
  end: number;
  /** If its value is an array: the offsets of the opening bracket, each comma and the closing bracket. */
  separators: number[];
}

export interface JsonOutline {
  members: MemberOutline[];
  /** How many values it holds, at all depths. */
  values: number;
}

/**
 * Finds the structure of a JSON text without building its values. It refuses deep nesting and too many values before `JSON.parse`
 * spends time and memory on it, and lets the proxy reuse the caller's bytes. Only valid JSON has a valid outline.
 */
export function* outlineJson(
  json: Buffer,
  { nesting: maxDepth, bodyValues }: Pick<Limits, "nesting" | "bodyValues">,
): Steps<JsonOutline> {
  const members: MemberOutline[] = [];
  let member = memberFrom(0);
  let depth = 0;
  let values = 0;
  let isInString = false;
  for (let at = 0, stepEnd = STEP_BYTES; at < json.length; at += 1) {
    if (at >= stepEnd) {
      yield;
      stepEnd = at + STEP_BYTES;
    }
    const byte = json[at];
    if (isInString || byte === QUOTE) {
      at = closingQuote(json, isInString ? at : at + 1, stepEnd);
      isInString = json[at] !== QUOTE;
      if (isInString) at -= 1;
    } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      depth += 1;
      if (depth > maxDepth) throw tooDeep(maxDepth);
      if (depth === 1) member = memberFrom(at + 1);
      if (depth === 2) member.separators.push(at);
    } else if (byte === COLON) {
      if (depth === 1) member.colon = at;
    } else if (byte === COMMA || byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
      if (++values > bodyValues) throw tooManyValues(bodyValues);
      if (depth === 2) member.separators.push(at);
      if (depth === 1 && member.colon > 0) {
        member.end = at;
        members.push(member);
        member = memberFrom(at + 1);
      }
      if (byte !== COMMA) depth -= 1;
    }
  }
  return { members, values };
}

function memberFrom(start: number): MemberOutline {
  return { start, colon: 0, end: 0, separators: [] };
}

/** From inside a string: its closing quotation mark, or a place at or past `stepEnd` that is in no escape. */
function closingQuote(json: Buffer, at: number, stepEnd: number): number {
  while (at < Math.min(json.length, stepEnd)) {
    // The native search is many times as fast, but each call costs as much as a short stretch does here.
    const stretchEnd = Math.min(json.length, at + STRETCH_BYTES);
    while (at < stretchEnd && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1;
    if (at < stretchEnd) return at;
    const quote = json.indexOf(QUOTE!, at);
    if (quote < 0) return json.length;
    let escapesFrom = quote;
    while (escapesFrom > at && json[escapesFrom - 1] === BACKSLASH) escapesFrom -= 1;
    if ((quote - escapesFrom) % 2 === 0) return quote;
    at = quote + 1;
  }
  return at;
}

function tooManyValues(most: number): TurnfoldError {
  return new TurnfoldError("too_large", `body: holds more than ${most} JSON values (limits.bodyValues)`);
}

function tooDeep(maxDepth: number): TurnfoldError {
  return new TurnfoldError(
    "invalid_request",
    `body: nested more than ${maxDepth} levels deep (limits.nesting)`,
  );
}
