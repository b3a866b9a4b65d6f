import { types } from "pg";
import { escapeText } from "./escape-text.ts";

type Scalar = string | number | boolean | null;
export type Value = Scalar | readonly string[] | readonly number[] | readonly boolean[];

const isTexts = (value: Value): value is readonly string[] =>
  Array.isArray(value) && typeof value[0] === "string";

export function encodeValue(value: Value): Value | Buffer {
  if (typeof value === "string") return escapeText(value);
  return isTexts(value) ? binaryArrayOf(value.map(escapeText)) : value;
}

/** A `text[]` in the protocol's binary form. In the other form, the driver would escape each quote of the JSON. */
function binaryArrayOf(texts: string[]): Buffer {
  const [dimensions, hasNulls, firstIndex] = [1, 0, 1];
  const header = [dimensions, hasNulls, types.builtins.TEXT, texts.length, firstIndex];
  const array = Buffer.alloc(
    texts.reduce((size, text) => size + 4 + Buffer.byteLength(text), 4 * header.length),
  );
  let offset = 0;
  for (const number of header) offset = array.writeInt32BE(number, offset);
  for (const text of texts) {
    const length = array.write(text, offset + 4);
    offset = array.writeInt32BE(length, offset) + length;
  }
  return array;
}
