import type { Hash } from "node:crypto";
import type { Steps } from "./in-slices.ts";
import { piecesOf } from "./pieces-of.ts";

/** Adds texts to a hash. */
export function* hashInSteps(hash: Hash, texts: Iterable<string>): Steps<Hash> {
  for (const text of texts) {
    for (const piece of piecesOf(text)) {
      hash.update(piece);
      yield;
    }
  }
  return hash;
}
