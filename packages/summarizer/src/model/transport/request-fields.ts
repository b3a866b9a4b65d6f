import type { Destination, RequestBody } from "./transport.ts";

const CAP_FIELDS = ["max_tokens", "max_completion_tokens"] as const;
type CapField = (typeof CAP_FIELDS)[number];

/** The fields that a request can do without, or has another name for. */
export const OPTIONAL_FIELDS = [...CAP_FIELDS, "stream_options", "stream"] as const;
export type OptionalField = (typeof OPTIONAL_FIELDS)[number];

/** A request's fields beside its model and prompt: the configured ones, and ours unless the server refused them. */
export class RequestFields {
  /** A cap among the configured fields. */
  readonly outputLimit: number;
  /** The tokens that the configured fields set aside for reasoning. */
  readonly reasoningBudget: number;
  readonly #configured: RequestBody;
  readonly #refused = new Set<OptionalField>();
  /** In the order to try. */
  readonly #capFields: CapField[];

  constructor(destination: Destination, body: RequestBody = {}) {
    const { max_tokens, max_completion_tokens, stream, ...configured } = body;
    this.#configured = configured;
    this.outputLimit = Number(max_completion_tokens ?? max_tokens ?? Infinity);
    this.reasoningBudget = Number((body.thinking as RequestBody | undefined)?.budget_tokens) || 0;
    this.#capFields = capFieldsFor(destination, body);
    if (stream === false) this.#refused.add("stream");
    if (destination.provider === "anthropic") this.#refused.add("stream_options");
  }

  withCap(outputCap: number): RequestBody {
    const capField = this.#capFields.find((field) => !this.#refused.has(field)) ?? this.#capFields.at(-1)!;
    const stream = !this.#refused.has("stream");
    return {
      ...this.#configured,
      [capField]: outputCap,
      ...(stream && { stream }),
      ...(stream && !this.#refused.has("stream_options") && { stream_options: { include_usage: true } }),
    };
  }

  /** Returns whether later requests can do without the field. */
  giveUp(field: OptionalField): boolean {
    if (field === this.#capFields.at(-1)) return false;
    this.#refused.add(field);
    return true;
  }
}

/**
 * Many compatible servers ignore `max_completion_tokens` in silence. A model that needs that name refuses
 * `max_tokens` with an error, which can be learned from, so the older name goes first on unknown servers.
 */
function capFieldsFor({ provider, baseUrl }: Destination, body: RequestBody): CapField[] {
  if (provider === "anthropic") return ["max_tokens"];
  const configured = CAP_FIELDS.filter((field) => field in body);
  if (configured.length > 0) return configured;
  const isOpenAi = provider === "azure" || new URL(baseUrl).hostname.endsWith("api.openai.com");
  return isOpenAi ? CAP_FIELDS.toReversed() : [...CAP_FIELDS];
}
