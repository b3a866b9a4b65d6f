import type { CountText } from "@turnfold/core";
import pLimit from "p-limit";
import { SummarizerError } from "../summarizer.ts";
import type { FailureFacts, SummaryRequest } from "../summarizer.ts";
import type { TokenBudget } from "../token-budget.ts";
import { joinSegments, tokensOf } from "../transcript/segments.ts";
import type { Segment } from "../transcript/segments.ts";
import { checkAnswer } from "./check-answer.ts";
import type { Endpoint } from "./endpoint.ts";
import { reasonedPastCap } from "./reasoned-past-cap.ts";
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
/** The same for the sections and the notes together. */
const NOTES_SHARE_OF_CAP = 0.7;

/** The model calls of one summary: their limits, their checks and what they cost. */
export class Attempt {
  readonly meter: UsageMeter = new UsageMeter();
  readonly countText: CountText;
  readonly #endpoint: Endpoint;
  readonly #signal: AbortSignal;
  readonly #budget: TokenBudget | undefined;
  readonly #aroundCall: NonNullable<SummaryRequest["aroundCall"]>;
  readonly #calls: Array<Promise<unknown>> = [];
  readonly #limit = pLimit(PARALLEL_CALLS);
  /** A guess after an overflow that named no usable window. It is not carried to later attempts. */
  #guessedWindow = Infinity;

  constructor(
    endpoint: Endpoint,
    countText: CountText,
    signal: AbortSignal,
    { budget, aroundCall = (call) => call() }: Pick<SummaryRequest, "budget" | "aroundCall">,
  ) {
    this.#endpoint = endpoint;
    this.countText = countText;
    this.#signal = signal;
    this.#budget = budget;
    this.#aroundCall = aroundCall;
  }

  /** The smallest known limit on one call. */
  get window(): number {
    return Math.min(this.#windowWithOutput, this.#endpoint.silentCuts.inputLimit);
  }

  get #windowWithOutput(): number {
    return Math.min(this.#endpoint.contextWindow, this.#guessedWindow);
  }

  promptTokens(brief: Brief): number {
    const { system, user } = writePrompt({ ...brief, text: "" });
    return this.countText(system) + this.countText(user);
  }

  /** The tokens of text that fit into one call with this brief. */
  roomFor(brief: Brief): number {
    const input = Math.min(this.window, this.#windowWithOutput - this.#outputCap(brief));
    return Math.floor(input * TOKENIZER_MARGIN) - this.promptTokens(brief);
  }

  /** A checked summary of the segments, or `undefined` if they turn out not to fit, which leaves less room. */
  ask(brief: Brief, segments: readonly Segment[]): Promise<string | undefined> {
    const plannedWindow = this.window;
    const plannedRoom = this.roomFor(brief);
    return this.#limit(async () => {
      const text = joinSegments(segments);
      const promptTokens = this.promptTokens(brief) + tokensOf(segments);
      let flaw: string | undefined;
      for (let flawedAnswers = 0; flawedAnswers < 2;) {
        // This call or another may have learned of a smaller window or of the need for a larger cap.
        if (this.roomFor(brief) < Math.min(plannedRoom, tokensOf(segments))) return undefined;
        const outputCap = this.#outputCap(brief);
        const targetTokens = Math.min(brief.targetTokens, Math.floor(outputCap * TARGET_SHARE_OF_CAP));
        const notesTokens =
          brief.notesTokens &&
          Math.min(brief.notesTokens, Math.floor(outputCap * NOTES_SHARE_OF_CAP) - targetTokens);
        const assignment = { ...brief, text, targetTokens, notesTokens };
        const prompt = writePrompt(assignment, flaw);
        const call = { prompt, promptTokens, outputCap, signal: this.#signal, meter: this.meter };
        const completing = this.#aroundCall(() => this.#endpoint.complete({ ...call, budget: this.#budget }));
        this.#calls.push(completing);
        const outcome = await completing;
        if (outcome.failure?.kind === "overflow")
          return this.#shrinkBelow(Math.min(plannedWindow, promptTokens + outputCap));
        if (outcome.failure) {
          const { cause, transient, outage, retryAfterMs } = outcome.failure;
          throw this.error(cause, { fatal: !transient, outage, retryAfterMs });
        }
        if (reasonedPastCap(outcome.completion, assignment, this.countText)) {
          this.#endpoint.capForReasoning = Math.max(this.#endpoint.capForReasoning, 2 * outputCap);
          if (this.#outputCap(brief) > outputCap) continue;
          throw this.error(
            "spent its largest output cap on reasoning, so lower the effort in summarizer.body",
          );
        }
        const verdict = checkAnswer(outcome.completion, assignment, this.countText);
        if (verdict.flaw === undefined) return verdict.summary;
        flaw = verdict.flaw;
        flawedAnswers++;
      }
      throw this.error(`gave no usable answer in two tries: ${flaw}`);
    });
  }

  /** Resolves when every call so far has ended and settled its reservation. */
  async callsSettled(): Promise<void> {
    await Promise.allSettled(this.#calls);
  }

  error(cause: string, facts?: FailureFacts): SummarizerError {
    return new SummarizerError(`The summarizer (${this.#endpoint.model}) ${cause}.`, facts);
  }

  #outputCap({ maxTokens, notesTokens = 0 }: Brief): number {
    const { capForReasoning, outputLimit } = this.#endpoint;
    const usual = Math.min(
      Math.max(USUAL_OUTPUT_CAP, 2 * (maxTokens + notesTokens)),
      this.#windowWithOutput / 4,
    );
    const forReasoning = Math.min(capForReasoning, this.#windowWithOutput / 2);
    return Math.floor(Math.min(Math.max(usual, forReasoning), outputLimit));
  }

  #shrinkBelow(refusedTokens: number): undefined {
    if (this.window >= refusedTokens) this.#guessedWindow = Math.floor(refusedTokens * SHRINK_FACTOR);
  }
}
