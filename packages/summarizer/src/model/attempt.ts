import type { CountText } from "@turnfold/core";
import pLimit from "p-limit";
import { SummarizerError } from "../summarizer.ts";
import { joinSegments, tokensOf } from "../transcript/segments.ts";
import type { Segment } from "../transcript/segments.ts";
import { checkAnswer } from "./check-answer.ts";
import type { Endpoint } from "./endpoint.ts";
import { UsageMeter } from "./usage-meter.ts";
import { writePrompt } from "./write-prompt.ts";
import type { Assignment } from "./write-prompt.ts";

/** What a model call is to write, without the text that it summarizes. */
export type Brief = Omit<Assignment, "text">;

const PARALLEL_CALLS = 4;
/** The cap includes reasoning, so it is far above a summary's length. */
const USUAL_OUTPUT_CAP = 16_384;
/** Our count can be as low as 0.8 of another provider's. */
const TOKENIZER_MARGIN = 0.8;
const SHRINK_FACTOR = 0.6;
/** The share of the output cap to ask for, leaving the rest for overshoot and reasoning. */
const TARGET_SHARE_OF_CAP = 0.6;

/** The model calls of one summary: their limits, their checks and what they cost. */
export class Attempt {
  readonly meter: UsageMeter = new UsageMeter();
  readonly countText: CountText;
  readonly #endpoint: Endpoint;
  readonly #signal: AbortSignal;
  readonly #limit = pLimit(PARALLEL_CALLS);
  /** A guess after an overflow that named no usable window. It is not carried to later attempts. */
  #guessedWindow = Infinity;

  constructor(endpoint: Endpoint, countText: CountText, signal: AbortSignal) {
    this.#endpoint = endpoint;
    this.countText = countText;
    this.#signal = signal;
  }

  get window(): number {
    return Math.min(this.#endpoint.contextWindow, this.#guessedWindow);
  }

  promptTokens(brief: Brief): number {
    const { system, user } = writePrompt({ ...brief, text: "" });
    return this.countText(system) + this.countText(user);
  }

  /** The tokens of text that fit into one call with this brief. */
  roomFor(brief: Brief): number {
    return Math.floor((this.window - this.#outputCap(brief)) * TOKENIZER_MARGIN) - this.promptTokens(brief);
  }

  /** A checked summary of the segments, or `undefined` after an overflow, which leaves `window` smaller. */
  ask(brief: Brief, segments: readonly Segment[]): Promise<string | undefined> {
    const plannedWindow = this.window;
    return this.#limit(async () => {
      // Another call overflowed while this one waited its turn.
      if (this.window < plannedWindow) return undefined;
      const text = joinSegments(segments);
      const promptTokens = this.promptTokens(brief) + tokensOf(segments);
      let flaw: string | undefined;
      for (let tries = 0; tries < 2; tries++) {
        const outputCap = this.#outputCap(brief);
        const targetTokens = Math.min(brief.targetTokens, Math.floor(outputCap * TARGET_SHARE_OF_CAP));
        const assignment = { ...brief, text, targetTokens };
        const prompt = writePrompt(assignment, flaw);
        const call = { prompt, promptTokens, outputCap, signal: this.#signal, meter: this.meter };
        const outcome = await this.#endpoint.complete(call);
        if (outcome.failure?.kind === "overflow")
          return this.#shrinkBelow(Math.min(plannedWindow, promptTokens + outputCap));
        if (outcome.failure) {
          const { cause, transient, retryAfterMs } = outcome.failure;
          throw this.error(cause, { fatal: !transient, retryAfterMs });
        }
        const verdict = checkAnswer(outcome.completion, assignment, this.countText);
        if (verdict.flaw === undefined) return verdict.summary;
        flaw = verdict.flaw;
      }
      throw this.error(`gave no usable answer in two tries: ${flaw}`);
    });
  }

  error(cause: string, facts: { fatal?: boolean; retryAfterMs?: number } = {}): SummarizerError {
    const tokensSpent = this.meter.usage.totalTokens;
    return new SummarizerError(`The summarizer (${this.#endpoint.name}) ${cause}.`, {
      ...facts,
      tokensSpent,
    });
  }

  #outputCap({ maxTokens }: Brief): number {
    const wanted = Math.max(USUAL_OUTPUT_CAP, 2 * maxTokens);
    return Math.floor(Math.min(wanted, this.window / 4, this.#endpoint.outputLimit));
  }

  #shrinkBelow(refusedTokens: number): undefined {
    if (this.window >= refusedTokens) this.#guessedWindow = Math.floor(refusedTokens * SHRINK_FACTOR);
  }
}
