import { isContainer } from "@turnfold/protocol/json";
import type { Steps } from "./in-slices.ts";
import { piecesOf, SLICE_CHARACTERS } from "./pieces-of.ts";

/** What printing a value costs beside its text. */
const CHARACTERS_PER_VALUE = 16;

/** What is left of `room` after a value. It stops looking once that is negative. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value === "string") return room - CHARACTERS_PER_VALUE - value.length;
  room -= CHARACTERS_PER_VALUE;
  if (typeof value !== "object" || value === null) return room;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && room >= 0; index++) room = roomAfter(value[index], room);
    return room;
  }
  for (const key in value)
    if ((room = roomAfter((value as Record<string, unknown>)[key], room - key.length)) < 0) break;
  return room;
}

export const isLongJson = (value: unknown): boolean => roomAfter(value, SLICE_CHARACTERS) < 0;

/** `JSON.stringify` of plain data, in pieces that each take little time to make. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (!isLongJson(value)) return yield JSON.stringify(value);
  if (!isContainer(value)) {
    yield '"';
    for (const piece of piecesOf(String(value))) yield JSON.stringify(piece).slice(1, -1);
    return yield '"';
  }
  const isArray = Array.isArray(value);
  const members: unknown[] = isArray
    ? value
    : Object.entries(value).filter(([, field]) => field !== undefined);
  yield isArray ? "[" : "{";
  for (let start = 0; start < members.length;) {
    if (start > 0) yield ",";
    let end = start;
    for (let room = SLICE_CHARACTERS; end < members.length && (room = roomAfter(members[end], room)) >= 0;)
      end++;
    const short = members.slice(start, end);
    if (short.length > 0) {
      yield JSON.stringify(isArray ? short : Object.fromEntries(short as Array<[string, unknown]>)).slice(
        1,
        -1,
      );
    } else if (isArray) {
      yield* jsonPieces(members[start]);
    } else {
      const [key, field] = members[start] as [string, unknown];
      yield* jsonPieces(key);
      yield ":";
      yield* jsonPieces(field);
    }
    start = Math.max(end, start + 1);
  }
  yield isArray ? "]" : "}";
}

export function* stringifyInSteps(value: unknown): Steps<string> {
  const pieces: string[] = [];
  for (const piece of jsonPieces(value)) {
    pieces.push(piece);
    yield;
  }
  return pieces.join("");
}
