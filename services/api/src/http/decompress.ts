import type { IncomingHttpHeaders } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip, createZstdDecompress } from "node:zlib";

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
  ["zstd", createZstdDecompress],
]);

export const isCompressed = (headers: IncomingHttpHeaders): boolean =>
  (headers["content-encoding"] ?? "identity") !== "identity";

/** A body's chunks without the compression that its headers name. A failure comes out while they are read. */
export function decompress(body: Readable, headers: IncomingHttpHeaders): AsyncIterable<Buffer> {
  if (!isCompressed(headers)) return body;
  const create = DECOMPRESSORS.get(String(headers["content-encoding"]).toLowerCase());
  if (!create) throw new Error(`Content-Encoding must be one of ${[...DECOMPRESSORS.keys()].join(", ")}`);
  return pipeline(body, create(), () => {});
}
