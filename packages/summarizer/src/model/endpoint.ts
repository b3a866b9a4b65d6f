import type { CountText } from "@turnfold/core";
import type OpenAI from "openai";
import { createClient } from "./create-client.ts";
import { readFailure } from "./read-failure.ts";
import type { ClassifyError, Failure, OptionalField } from "./read-failure.ts";
import { streamCompletion } from "./stream-completion.ts";
import type { Completion } from "./stream-completion.ts";
import type { UsageMeter } from "./usage-meter.ts";
import type { Prompt } from "./write-prompt.ts";

export interface ModelSummarizerOptions {
  model: string;
  /** Default: OpenAI's. */
  baseUrl?: string;
  apiKey?: string;
  /** Default 128,000. A smaller one is learned from the provider's overflow errors. */
  contextWindow?: number;
  /** The longest silence before a call is given up. Default two minutes, as reasoning is silent. */
  stallMs?: number;
  countText: CountText;
  classifyError: ClassifyError;
}

export interface ModelCall {
  prompt: Prompt;
  promptTokens: number;
  outputCap: number;
  signal: AbortSignal;
  meter: UsageMeter;
}

export type Outcome = { completion: Completion; failure?: undefined } | { failure: Failure };

const MIN_OUTPUT_CAP = 256;
const MAX_CHARACTERS_PER_TOKEN = 16;
/** Gateways end a stream with these when the provider behind them fails. */
const BROKEN_FINISH = /error|abort|insufficient/;

/** One model at one server. It remembers the limits and unsupported fields that it learns from the server's errors. */
export class Endpoint {
  /** Names the endpoint in errors, without credentials. */
  readonly name: string;
  contextWindow: number;
  outputLimit = Infinity;
  readonly #options: ModelSummarizerOptions;
  readonly #client: OpenAI;
  readonly #unknownFields = new Set<OptionalField>();

  constructor(options: ModelSummarizerOptions) {
    this.#options = options;
    this.#client = createClient(options.baseUrl || undefined, options.apiKey);
    this.name = `${options.model} at ${this.#client.baseURL}`;
    this.contextWindow = options.contextWindow ?? 128_000;
  }

  /** Repeats the call as long as each refusal shows what to change in it. Rejects only with the signal's reason. */
  async complete(call: ModelCall): Promise<Outcome> {
    for (;;) {
      const outputCap = Math.min(call.outputCap, this.outputLimit);
      const body = this.#bodyOf(call.prompt, outputCap);
      const outcome = await this.#send(body, call);
      if (!outcome.failure || !this.#learnFrom(outcome.failure, body, outputCap)) return outcome;
    }
  }

  #bodyOf({ system, user }: Prompt, outputCap: number): OpenAI.ChatCompletionCreateParamsStreaming {
    const capField = this.#unknownFields.has("max_completion_tokens")
      ? "max_tokens"
      : "max_completion_tokens";
    return {
      model: this.#options.model,
      messages: [
        { role: "system", content: system },
        { role: "user", content: user },
      ],
      stream: true,
      [capField]: outputCap,
      ...(!this.#unknownFields.has("stream_options") && { stream_options: { include_usage: true } }),
    };
  }

  async #send(body: OpenAI.ChatCompletionCreateParamsStreaming, call: ModelCall): Promise<Outcome> {
    const { signal, meter } = call;
    const { stallMs = 120_000, countText, classifyError } = this.#options;
    const completion: Completion = { text: "", calledTool: false, refused: false };
    try {
      const maxCharacters = call.outputCap * MAX_CHARACTERS_PER_TOKEN;
      await streamCompletion(this.#client, body, completion, { signal, stallMs, maxCharacters });
    } catch (error) {
      signal.throwIfAborted();
      return { failure: readFailure(error, classifyError) };
    } finally {
      const { usage, text, finishReason } = completion;
      if (usage && Number.isFinite(usage.prompt_tokens + usage.completion_tokens)) meter.add(usage);
      else if (text || finishReason)
        meter.add({ prompt_tokens: call.promptTokens, completion_tokens: countText(text) });
    }
    if (completion.finishReason && !BROKEN_FINISH.test(completion.finishReason)) return { completion };
    return {
      failure: { kind: "other", transient: true, cause: "closed the stream before the answer was finished" },
    };
  }

  /** Returns whether the next request will differ from the refused one. */
  #learnFrom(failure: Failure, body: object, outputCap: number): boolean {
    const refusedFields = failure.unknownFields?.filter((field) => field in body) ?? [];
    for (const field of refusedFields) this.#unknownFields.add(field);
    if (refusedFields.length > 0) return true;
    if (failure.kind === "overflow") {
      this.contextWindow = Math.min(this.contextWindow, failure.contextWindow ?? Infinity);
    }
    if (failure.kind !== "output_cap") return false;
    const stated = failure.statedSizes?.filter((size) => size >= MIN_OUTPUT_CAP && size < outputCap) ?? [];
    const lowered = stated.length > 0 ? Math.max(...stated) : Math.floor(outputCap / 2);
    if (lowered < MIN_OUTPUT_CAP) return false;
    this.outputLimit = Math.min(this.outputLimit, lowered);
    return true;
  }
}
