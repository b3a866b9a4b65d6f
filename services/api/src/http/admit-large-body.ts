import { finished } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { BYTES_PER_VALUE, HEAP_BYTES, MemoryShare } from "@turnfold/engine";
import type { FastifyReply } from "fastify";

export const LARGE_BODY_BYTES = 2 * 1024 * 1024;

/** A body is copied several times on its way to the store. */
const LARGE_BODIES = new MemoryShare(HEAP_BYTES / 8);

/** Claims a body's memory until its answer is sent, and lets waiting requests finish before it is parsed. */
export async function admitLargeBody(reply: FastifyReply, bytes: number, values: number): Promise<void> {
  const claim = LARGE_BODIES.claim();
  claim.grow(bytes + values * BYTES_PER_VALUE);
  finished(reply.raw, () => claim[Symbol.dispose]());
  await setTimeout(2);
}
