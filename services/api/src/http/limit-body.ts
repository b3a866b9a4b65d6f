import { Readable } from "node:stream";
import type { IncomingMessage } from "node:http";
import { LARGE_BYTES, type MemoryClaim } from "@turnfold/engine";
import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { decompress, isCompressed } from "./decompress.ts";

export interface ByteLimit {
  bytes: number;
  /** Named in the refusal. */
  setting: string;
}

/** Refuses what the headers already rule out, so that nothing is read. */
export function checkBodyHeaders(
  { headers }: IncomingMessage,
  limit: ByteLimit,
  mayBeCompressed = false,
): void {
  checkSize(Number(headers["content-length"]), limit);
  if (isCompressed(headers) && !mayBeCompressed) {
    throw new TurnfoldError("invalid_request", "Content-Encoding: send the body uncompressed");
  }
}

/** The body's chunks, up to the limit. What is left unread is discarded, so that the answer still gets through. */
export async function* limitedChunks(request: IncomingMessage, limit: ByteLimit): AsyncGenerator<Buffer> {
  let received = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      checkSize((received += chunk.length), limit);
      yield chunk;
    }
  } finally {
    request.resume();
  }
}

/** Counts a large body's memory as it comes. If there is no room the rest is still read, so that the answer gets through. */
export async function* claimedChunks(
  chunks: AsyncIterable<Buffer>,
  claim: MemoryClaim,
): AsyncGenerator<Buffer> {
  const held: Buffer[] = [];
  let received = 0;
  let refusal: unknown;
  for await (const chunk of chunks) {
    if (refusal) continue;
    try {
      if ((received += chunk.length) > LARGE_BYTES) claim.grow(chunk.length);
      held.push(chunk);
    } catch (error) {
      refusal = error;
      held.length = 0;
      claim[Symbol.dispose]();
    }
  }
  if (refusal) throw refusal;
  yield* held;
}

/** A body without its compression, up to the limit. */
export async function inflateBody(
  { headers }: IncomingMessage,
  body: Buffer,
  limit: ByteLimit,
  claim: MemoryClaim,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let received = 0;
  try {
    for await (const chunk of decompress(Readable.from([body]), headers)) {
      checkSize((received += chunk.length), limit);
      if (received > LARGE_BYTES) claim.grow(chunk.length);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof TurnfoldError) throw error;
    throw new TurnfoldError("invalid_request", `body: cannot be decompressed (${messageOf(error)})`);
  }
  return Buffer.concat(chunks);
}

function checkSize(bytes: number, limit: ByteLimit): void {
  if (bytes > limit.bytes) {
    throw new TurnfoldError("too_large", `body: larger than ${limit.bytes} bytes (${limit.setting})`);
  }
}
