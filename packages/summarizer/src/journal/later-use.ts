import { type SpanMessage, textOf } from "@turnfold/core";
import type { Part } from "@turnfold/protocol";
import type { Steps } from "@turnfold/slices";
import { compactValue, scannedPart } from "./read-output.ts";

const WORD = /[\w\u00c0-\u052f]{3,80}/g;
/** Identifiers, codes and numbers. Plain words recur by chance. */
const DISTINCTIVE = /\d|[a-z][A-Z]|_/;
const COMMON = new Set(
  `the and for that this with from are was not but can will has have its you they when then than into only also all any
  each which what how should would use let const var func function return import export type string err nil error true
  false new null else`.split(/\s+/),
);
const WEIGHTS = { name: 1.5, pair: 1, word: 0.3 };
/** An edit repeats much of the file that was read for it, but the agent speaks only of what matters. */
const CREDIT = { spoken: 2, passed: 0.6 };

/** A text's words and pairs of words, each with how much its recurring would tell. */
function termsIn(text: string): Map<string, number> {
  const terms = new Map<string, number>();
  let before = "";
  for (const written of text.match(WORD) ?? []) {
    const word = written.toLowerCase();
    if (COMMON.has(word)) continue;
    terms.set(word, DISTINCTIVE.test(written) ? WEIGHTS.name : WEIGHTS.word);
    if (before) terms.set(`${before} ${word}`, WEIGHTS.pair);
    before = word;
  }
  return terms;
}

function ownText(part: Part): string {
  if (part.type === "toolCall") return scannedPart(compactValue(part.input));
  return part.type === "text" || part.type === "reasoning" ? part.text : "";
}

interface Use {
  first: number;
  last: number;
  /** It was said, and not only passed to a tool. */
  spoken: boolean;
  /** How many outputs have the term. */
  outputs: number;
  quotations: number;
}

/** Tells how much of a text's rare wording was taken up afterwards, in words, calls, edits or documents. */
export class LaterUse {
  readonly #uses = new Map<string, Use>();

  static *in(messages: readonly SpanMessage[]): Steps<LaterUse> {
    const later = new LaterUse();
    for (const { position, view } of messages) {
      if (view.role !== "assistant" && view.role !== "user") continue;
      for (const part of view.parts) yield later.#noteUse(part, position);
    }
    for (const part of messages.flatMap(({ view }) => view.parts))
      if (part.type === "toolResult") yield later.#count(scannedPart(textOf(part.content)), "outputs");
    return later;
  }

  #noteUse(part: Part, position: number): void {
    for (const term of termsIn(ownText(part)).keys()) {
      const use = this.#uses.get(term) ?? {
        first: position,
        last: position,
        spoken: false,
        outputs: 0,
        quotations: 0,
      };
      use.last = position;
      use.spoken ||= part.type === "text";
      this.#uses.set(term, use);
    }
  }

  /** Grows slowly with the wording shared, so that a long line does not win by its length. */
  worthOf(text: string, position: number): number {
    let sum = 0;
    for (const [term, weight] of termsIn(text)) {
      const use = this.#uses.get(term);
      if (!use || use.last <= position) continue;
      // What was in use before may not have come from here.
      const credit = (use.first > position ? 1 : 0.4) * (use.spoken ? CREDIT.spoken : CREDIT.passed);
      sum += (weight * credit) / Math.sqrt(use.outputs || 1) / (1 + use.quotations) ** 2;
    }
    return Math.log2(1 + sum);
  }

  /** Wording is worth less with each quotation of it. */
  noteQuoted(text: string): void {
    this.#count(text, "quotations");
  }

  #count(text: string, field: "outputs" | "quotations"): void {
    for (const term of termsIn(text).keys()) {
      const use = this.#uses.get(term);
      if (use) use[field]++;
    }
  }
}
