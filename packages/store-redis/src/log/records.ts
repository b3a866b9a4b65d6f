import { promisify } from "node:util";
import { zstdCompress, zstdCompressSync, zstdDecompress, zstdDecompressSync } from "node:zlib";
import { TurnfoldError } from "@turnfold/protocol";
import { DICTIONARY } from "./dictionary.ts";

/** A record's first byte names its encoding. */
const PLAIN = 0;
const ZSTD_WITH_DICTIONARY = 1;
/** See `pieces.ts`. */
export const IN_PIECES = 2;
/** Larger records go to Node's thread pool. For smaller ones, the way there costs more than the work. */
const MOST_BYTES_IN_PLACE = 60 * 1024;
const OUTPUT_CHUNK_BYTES = 1024 * 1024;

const compressInPool = promisify(zstdCompress);
const decompressInPool = promisify(zstdDecompress);

/** A record holds several texts: a line with their lengths, then the texts themselves. */
export async function encodeRecord(
  texts: readonly string[],
  { compress } = { compress: true },
): Promise<Buffer> {
  const body = `${texts.map((text) => text.length).join()}\n${texts.join("")}`;
  if (!compress) return Buffer.from(String.fromCharCode(PLAIN) + body);
  const bytes = Buffer.from(body);
  // Told the size, zstd sets up tables to match, which is most of the cost of a small record.
  const options = { dictionary: DICTIONARY, pledgedSrcSize: bytes.length, chunkSize: bytes.length + 64 };
  const compressed = await (bytes.length > MOST_BYTES_IN_PLACE ? compressInPool : zstdCompressSync)(
    bytes,
    options,
  );
  return Buffer.concat([Uint8Array.of(ZSTD_WITH_DICTIONARY), compressed]);
}

function bodyOf(record: Buffer): Buffer | Promise<Buffer> {
  if (record[0] === PLAIN) return record.subarray(1);
  if (record[0] === ZSTD_WITH_DICTIONARY) {
    return record.length > MOST_BYTES_IN_PLACE
      ? decompressInPool(record.subarray(1), { dictionary: DICTIONARY, chunkSize: OUTPUT_CHUNK_BYTES })
      : zstdDecompressSync(record.subarray(1), { dictionary: DICTIONARY });
  }
  throw new TurnfoldError(
    "internal",
    `A stored record has the unknown encoding ${record[0]}. Upgrade Turnfold`,
  );
}

export async function decodeRecord(record: Buffer): Promise<string[]> {
  const whole = (await bodyOf(record)).toString();
  const header = whole.slice(0, whole.indexOf("\n"));
  return textsOf(whole, header.split(",").map(Number), header.length + 1);
}

export function textsOf(joined: string, lengths: readonly number[], start = 0): string[] {
  return lengths.map((length) => joined.slice(start, (start += length)));
}
