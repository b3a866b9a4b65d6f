import type { IncomingMessage } from "node:http";
import { TurnfoldError } from "@turnfold/protocol";

export interface ByteLimit {
  bytes: number;
  /** Named in the refusal. */
  setting: string;
}

/** Refuses what the headers already rule out, so that nothing is read. */
export function checkBodyHeaders({ headers }: IncomingMessage, limit: ByteLimit): void {
  checkSize(Number(headers["content-length"]), limit);
  if ((headers["content-encoding"] ?? "identity") !== "identity") {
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

function checkSize(bytes: number, limit: ByteLimit): void {
  if (bytes > limit.bytes) {
    throw new TurnfoldError("too_large", `body: larger than ${limit.bytes} bytes (${limit.setting})`);
  }
}
