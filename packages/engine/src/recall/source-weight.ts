import { textOf } from "@turnfold/core";
import type { MessageView, Role } from "@turnfold/protocol";
import type { SearchTerm } from "./search-terms.ts";

/** Rules, decisions and reasons are in what was said. Files and listings match many queries by chance. */
const SPEECH_WEIGHT = 1.4;
/** What the agent says beside a call mostly announces the call. */
const ASIDE_WEIGHT = 1.15;
/** For the kind of message that the query asks about, which seldom has the word "user" or "failed" in it. */
const ASKED_FOR_WEIGHT = 1.6;

const FAILURE_STEMS = /^(error|fail|failur|crash|wrong|broke|broken)$/;
const FAILURE_SIGNS = /^(--- )?fail|\berror( ts\d+)?:|exit(ed with)? code [1-9]/im;
const FAILURE_SIGN_CHARACTERS = 2000;

export interface AskedFor {
  user: boolean;
  failure: boolean;
}

export function askedFor(terms: readonly SearchTerm[]): AskedFor {
  const stems = terms.flatMap(({ forms }) => forms?.stem ?? []);
  return { user: stems.includes("user"), failure: stems.some((stem) => FAILURE_STEMS.test(stem)) };
}

/** The nearest that a message's role alone comes to `sourceWeight`. */
export function roleWeight(role: Role | undefined, asked: AskedFor): number {
  if (role === "user") return SPEECH_WEIGHT * (asked.user ? ASKED_FOR_WEIGHT : 1);
  return role === "assistant" ? ASIDE_WEIGHT : 1;
}

/** What a match at `offset` of a message's text is worth, by who wrote it. */
export function sourceWeight(
  { role, parts }: MessageView,
  text: string,
  offset: number,
  asked: AskedFor,
): number {
  if (role === "user") return roleWeight(role, asked);
  if (role === "assistant") {
    const firstCall = parts.findIndex(({ type }) => type === "toolCall");
    if (firstCall < 0) return SPEECH_WEIGHT;
    return offset < textOf(parts.slice(0, firstCall)).length ? ASIDE_WEIGHT : 1;
  }
  if (!asked.failure || (role !== "tool" && role !== "shell")) return 1;
  const failed =
    parts.some((part) => part.type === "toolResult" && part.isError) ||
    FAILURE_SIGNS.test(text.slice(0, FAILURE_SIGN_CHARACTERS));
  return failed ? ASKED_FOR_WEIGHT : 1;
}
