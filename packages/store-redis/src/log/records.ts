import { setImmediate } from "node:timers/promises";
import { zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { TurnfoldError } from "@turnfold/protocol";
import { DICTIONARY } from "./dictionary.ts";

/** A record's first byte names its encoding. */
const PLAIN = 0;
const ZSTD_WITH_DICTIONARY = 1;

/** Below this, zstd's frame takes about what it saves. */
const MIN_COMPRESSED_BYTES = 48;
const MAX_BLOCKING_MS = 10;

export function encodeRecord(text: string): Buffer {
  const bytes = Buffer.from(text);
  if (bytes.length < MIN_COMPRESSED_BYTES) return Buffer.concat([Uint8Array.of(PLAIN), bytes]);
  // Told the size, zstd sets up tables to match, which is most of the cost of a small record.
  const options = { dictionary: DICTIONARY, pledgedSrcSize: bytes.length, chunkSize: bytes.length + 64 };
  return Buffer.concat([Uint8Array.of(ZSTD_WITH_DICTIONARY), zstdCompressSync(bytes, options)]);
}

export function decodeRecord(record: Buffer): string {
  const body = record.subarray(1);
  if (record[0] === PLAIN) return body.toString();
  if (record[0] === ZSTD_WITH_DICTIONARY)
    return zstdDecompressSync(body, { dictionary: DICTIONARY }).toString();
  throw new TurnfoldError(
    "internal",
    `A stored record has the unknown encoding ${record[0]}. Upgrade Turnfold`,
  );
}

/** Converts thousands of records without holding up other requests. */
export async function convertRecords<From, To>(
  records: readonly From[],
  convert: (record: From) => To,
): Promise<To[]> {
  const converted: To[] = [];
  let since = performance.now();
  for (const record of records) {
    if (performance.now() - since > MAX_BLOCKING_MS) {
      await setImmediate();
      since = performance.now();
    }
    converted.push(convert(record));
  }
  return converted;
}
