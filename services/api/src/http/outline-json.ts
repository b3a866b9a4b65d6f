import { TurnfoldError } from "@turnfold/protocol";

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,:[]{}');

/** Where one member of the top-level object lies, in bytes. */
export interface MemberOutline {
  start: number;
  colon: number;
  end: number;
  /** If its value is an array: the offsets of the opening bracket, each comma and the closing bracket. */
  separators: number[];
}

/**
 * Finds the structure of a JSON text without building its values. It refuses deep nesting before `JSON.parse`
 * spends time and memory on it, and lets the proxy reuse the caller's bytes. Only valid JSON has a valid outline.
 */
export function outlineJson(json: Buffer, maxDepth: number): MemberOutline[] {
  const members: MemberOutline[] = [];
  let member = memberFrom(0);
  let depth = 0;
  for (let at = 0; at < json.length; at += 1) {
    const byte = json[at];
    if (byte === QUOTE) {
      at = closingQuote(json, at);
    } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      depth += 1;
      if (depth > maxDepth) throw tooDeep(maxDepth);
      if (depth === 1) member = memberFrom(at + 1);
      if (depth === 2) member.separators.push(at);
    } else if (byte === COLON) {
      if (depth === 1) member.colon = at;
    } else if (byte === COMMA || byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
      if (depth === 2) member.separators.push(at);
      if (depth === 1 && member.colon > 0) {
        member.end = at;
        members.push(member);
        member = memberFrom(at + 1);
      }
      if (byte !== COMMA) depth -= 1;
    }
  }
  return members;
}

function memberFrom(start: number): MemberOutline {
  return { start, colon: 0, end: 0, separators: [] };
}

function closingQuote(json: Buffer, opening: number): number {
  let at = opening + 1;
  while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1;
  return at;
}

function tooDeep(maxDepth: number): TurnfoldError {
  return new TurnfoldError(
    "invalid_request",
    `body: nested more than ${maxDepth} levels deep (limits.nesting)`,
  );
}
