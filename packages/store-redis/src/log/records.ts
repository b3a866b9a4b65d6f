import { zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { TurnfoldError } from "@turnfold/protocol";
import { DICTIONARY } from "./dictionary.ts";

/** A record's first byte names its encoding. */
const PLAIN = 0;
const ZSTD_WITH_DICTIONARY = 1;

/** A record holds several texts: a line with their lengths, then the texts themselves. */
export function encodeRecord(texts: readonly string[], { compress } = { compress: true }): Buffer {
  const body = `${texts.map((text) => text.length).join()}\n${texts.join("")}`;
  if (!compress) return Buffer.from(String.fromCharCode(PLAIN) + body);
  const bytes = Buffer.from(body);
  // Told the size, zstd sets up tables to match, which is most of the cost of a small record.
  const options = { dictionary: DICTIONARY, pledgedSrcSize: bytes.length, chunkSize: bytes.length + 64 };
  return Buffer.concat([Uint8Array.of(ZSTD_WITH_DICTIONARY), zstdCompressSync(bytes, options)]);
}

function bodyOf(record: Buffer): Buffer {
  if (record[0] === PLAIN) return record.subarray(1);
  if (record[0] === ZSTD_WITH_DICTIONARY)
    return zstdDecompressSync(record.subarray(1), { dictionary: DICTIONARY });
  throw new TurnfoldError(
    "internal",
    `A stored record has the unknown encoding ${record[0]}. Upgrade Turnfold`,
  );
}

export function decodeRecord(record: Buffer): string[] {
  const whole = bodyOf(record).toString();
  const header = whole.slice(0, whole.indexOf("\n"));
  let end = header.length + 1;
  return header.split(",").map((length) => whole.slice(end, (end += Number(length))));
}
