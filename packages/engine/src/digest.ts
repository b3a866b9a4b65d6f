import { createHash, hash } from "node:crypto";
import { spellingOf } from "@turnfold/core";
import type { MessageView } from "@turnfold/protocol";
import { hashInSteps, SLICE_CHARACTERS, type Steps } from "@turnfold/slices";

/** 96 bits. Digests are stored in every log, so changing them changes the log's format. */
const DIGEST_CHARACTERS = 16;

export const digest = (text: string): string => hash("sha256", text, "base64url").slice(0, DIGEST_CHARACTERS);

/** The `digest` of these texts, joined. */
export function* digestInSteps(texts: Iterable<string>): Steps<string> {
  return (yield* hashInSteps(createHash("sha256"), texts)).digest("base64url").slice(0, DIGEST_CHARACTERS);
}

export function* fingerprintInSteps(view: MessageView): Steps<string> {
  const spelling = spellingOf(view);
  yield;
  return spelling.length <= SLICE_CHARACTERS ? digest(spelling) : yield* digestInSteps([spelling]);
}
