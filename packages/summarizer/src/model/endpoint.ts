import type { CountText } from "@turnfold/core";
import type { TokenBudget } from "../token-budget.ts";
import { believedUsage, inputOf } from "./believed-usage.ts";
import type { Completion } from "./completion.ts";
import { SilentCuts } from "./silent-cuts.ts";
import { destinationOf } from "./transport/destination-of.ts";
import type { DestinationOptions } from "./transport/destination-of.ts";
import { loadTransport } from "./transport/load-transport.ts";
import { breakdown, describeBreakdown, readRejection } from "./transport/read-failure.ts";
import type { ClassifyError, Failure } from "./transport/read-failure.ts";
import { receiveCompletion, StalledError } from "./transport/receive-completion.ts";
import { RequestFields } from "./transport/request-fields.ts";
import type { Destination, RequestBody, Transport } from "./transport/transport.ts";
import type { UsageMeter } from "./usage-meter.ts";
import type { Prompt } from "./write-prompt.ts";

export interface ModelSummarizerOptions extends DestinationOptions {
  /** Extra request fields. */
  body?: RequestBody;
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
  budget: TokenBudget | undefined;
}

export type Outcome = { completion: Completion; failure?: undefined } | { failure: Failure };

const MIN_OUTPUT_CAP = 256;
const MAX_CHARACTERS_PER_TOKEN = 16;
/** What a cap leaves for the text beside a configured reasoning budget. */
const TEXT_BESIDE_BUDGET = 8192;

/** One model at one server. It remembers the limits and unsupported fields that it learns from the server's answers. */
export class Endpoint {
  readonly model: string;
  readonly url: string;
  readonly silentCuts: SilentCuts = new SilentCuts();
  contextWindow: number;
  outputLimit: number;
  /** The output cap that the model's reasoning is known to need. */
  capForReasoning: number;
  readonly #options: ModelSummarizerOptions;
  readonly #destination: Destination;
  readonly #fields: RequestFields;

  constructor(options: ModelSummarizerOptions) {
    this.#options = options;
    this.#destination = destinationOf(options);
    this.#fields = new RequestFields(this.#destination, options.body);
    this.model = options.model;
    this.url = this.#destination.baseUrl;
    this.contextWindow = options.contextWindow ?? 128_000;
    const { outputLimit, reasoningBudget } = this.#fields;
    this.outputLimit = outputLimit;
    this.capForReasoning = reasoningBudget > 0 ? reasoningBudget + TEXT_BESIDE_BUDGET : 0;
  }

  /** Repeats the call as long as each refusal shows what to change in it. Rejects with the signal's or the budget's reason. */
  async complete(call: ModelCall): Promise<Outcome> {
    const transport = await loadTransport(this.#destination.provider);
    for (;;) {
      const outputCap = Math.min(call.outputCap, this.outputLimit);
      const body = {
        ...this.#fields.withCap(outputCap),
        model: this.#options.model,
        ...transport.promptFields(call.prompt),
      };
      const outcome = await this.#send(transport, body, call);
      if (!outcome.failure || !this.#learnFrom(outcome.failure, body, outputCap)) return outcome;
    }
  }

  async #send(transport: Transport, body: RequestBody, call: ModelCall): Promise<Outcome> {
    const { signal, meter, promptTokens } = call;
    const { stallMs = 120_000, countText, classifyError } = this.#options;
    const completion: Completion = {
      hasBegun: false,
      text: "",
      reasoning: "",
      calledTool: false,
      refused: false,
    };
    signal.throwIfAborted();
    const reservation = await call.budget?.reserve(promptTokens + Math.min(call.outputCap, this.outputLimit));
    // A provider bills for a prompt that it took, though we hang up before it answers.
    let unansweredTokens = signal.aborted ? 0 : promptTokens;
    try {
      const maxCharacters = call.outputCap * MAX_CHARACTERS_PER_TOKEN;
      const destination = this.#destination;
      await receiveCompletion({ transport, destination, body, signal, stallMs, maxCharacters }, completion);
    } catch (error) {
      signal.throwIfAborted();
      const rejection = transport.rejectionOf(error);
      if (rejection || !(completion.hasBegun || error instanceof StalledError)) unansweredTokens = 0;
      if (rejection) return { failure: readRejection(rejection, classifyError) };
      return { failure: breakdown(describeBreakdown(error, completion.hasBegun)) };
    } finally {
      completion.usage = believedUsage(completion, promptTokens, countText);
      const { usage } = completion;
      if (usage) meter.add(usage);
      await reservation?.settle(usage ? inputOf(usage) + usage.output : unansweredTokens, usage);
    }
    const { ending = "broken", usage } = completion;
    if (ending === "broken")
      return { failure: breakdown("closed the stream before the answer was finished") };
    const wasCut =
      usage !== undefined && this.silentCuts.notice({ sent: promptTokens, read: inputOf(usage) });
    if (wasCut || ending === "window_full") {
      return { failure: { kind: "overflow", transient: false, cause: "had no room for the request" } };
    }
    return { completion };
  }

  /** Returns whether the next request will differ from the refused one. */
  #learnFrom(failure: Failure, body: RequestBody, outputCap: number): boolean {
    if (failure.kind === "overflow") {
      this.contextWindow = Math.min(this.contextWindow, failure.contextWindow ?? Infinity);
      return false;
    }
    const stated = failure.statedSizes?.filter((size) => size >= MIN_OUTPUT_CAP && size < outputCap) ?? [];
    const statesLimit = failure.kind === "output_cap" && stated.length > 0;
    const refusedField = failure.refusedFields?.find((field) => field in body);
    if (refusedField && !statesLimit) return this.#fields.giveUp(refusedField);
    if (failure.kind !== "output_cap") return false;
    const lowered = statesLimit ? Math.max(...stated) : Math.floor(outputCap / 2);
    if (lowered < MIN_OUTPUT_CAP) return false;
    this.outputLimit = Math.min(this.outputLimit, lowered);
    return true;
  }
}
