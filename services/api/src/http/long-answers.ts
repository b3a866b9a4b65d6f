import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { inOneStep, isLongJson, jsonPieces, piecesOf } from "@turnfold/slices";
import type { FastifyReply } from "fastify";

/** An answer as a handler should return it. A long one is printed a piece at a time, as the caller reads it. */
export function jsonAnswer<Answer>(reply: FastifyReply, answer: Answer): Answer | Readable {
  if (!isLongJson(answer)) return answer;
  void reply.type("application/json; charset=utf-8");
  return streamOf(jsonPieces(answer));
}

/** However long the texts and however fast the caller, other requests run between the pieces. */
export function streamOf(texts: Iterable<string> | AsyncIterable<string>): Readable {
  async function* pieces(): AsyncGenerator<string> {
    for await (const text of texts) {
      for (const piece of await inOneStep(() => piecesOf(text))) {
        yield piece;
        await setImmediate();
      }
    }
  }
  return Readable.from(pieces(), { objectMode: false });
}
