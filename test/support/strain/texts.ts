import { createCipheriv } from "node:crypto";
import type { Random } from "../../faults/random.ts";

/** Repeats generated pieces to a length. */
function filled(characters: number, piece: (index: number) => string): string {
  let block = "";
  for (let index = 0; block.length < Math.min(characters, 300_000); index++) block += piece(index);
  return block.repeat(Math.ceil(characters / block.length)).slice(0, characters);
}

/** It never repeats, so no store can compress it. */
export function base64(characters: number, random: Random): string {
  const key = Uint8Array.from({ length: 16 }, () => random(256));
  const bytes = createCipheriv("aes-128-ctr", key, key).update(Buffer.alloc(Math.ceil(0.75 * characters)));
  return bytes.toString("base64").slice(0, characters);
}

/** Texts that are hard on regular expressions, parsers and the tokenizer. */
export const TEXTS = {
  csv: (characters, random) =>
    filled(characters, (row) => `${row},order_${random(1e9)},SKU-${random(1e5)},${random(1e4)}.50,paid\n`),
  "unbroken run": (characters) => `压缩${"a".repeat(characters)}会话`,
  base64,
  "white space": (characters) => `x${" \t".repeat(characters / 2)}压`,
  "empty records": (characters) => `[{"a":1}${",{}".repeat(characters / 3)}]`,
  secrets: (characters, random) =>
    filled(
      characters,
      () => `API_KEY=k${random(1e9)} postgres://u:p${random(1e6)}@db -----BEGIN PRIVATE KEY-----\n`,
    ),
  "open tags": (characters) => `<read_file>${filled(characters, () => '<a>[("`<system-reminder>\n')}`,
  sentences: (characters, random) => filled(characters, () => `Never do ${random(1e6)}. 必须${random(99)}。`),
} satisfies Record<string, (characters: number, random: Random) => string>;
