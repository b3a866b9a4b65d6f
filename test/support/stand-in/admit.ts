import { countTurns } from "./count.ts";
import type { StandInOptions, StandInRequest } from "./options.ts";
import { Rejection } from "./wire.ts";
import type { Api } from "./wire.ts";
import { isSummaryRequest } from "./write-summary.ts";

export const windowOf = (model: string, options: StandInOptions): number =>
  options.windows?.[model] ?? options.contextWindow ?? 128_000;

export const scaled = (tokens: number, options: StandInOptions): number =>
  Math.ceil(tokens * (options.tokenScale ?? 1));

export function checkKeyAndModel({ headers, model }: StandInRequest, options: StandInOptions): void {
  const key = String(
    headers["x-api-key"] ?? headers["api-key"] ?? headers.authorization?.replace(/^Bearer /, "") ?? "",
  );
  if (options.apiKey !== undefined && key !== options.apiKey) {
    throw new Rejection(`Incorrect API key provided: ${key}.`, "invalid_api_key", 401);
  }
  if (!model) throw new Rejection("You must provide a model parameter.");
}

/** Fills in what the request holds, and throws a `Rejection` where a provider would refuse it. */
export function admit(request: StandInRequest, api: Api, options: StandInOptions): void {
  const { body, model } = request;
  checkKeyAndModel(request, options);
  request.turns = api.read(body);
  request.kind = (options.isSummaryRequest ?? isSummaryRequest)(request) ? "summary" : "agent";
  request.inputTokens = scaled(countTurns(request.turns, body.tools), options);

  const unsupported = options.unsupportedFields?.find((field) => field in body);
  if (unsupported) throw new Rejection(`Unrecognized request argument supplied: ${unsupported}`);
  if (options.refusesStreams && request.stream) {
    throw new Rejection("Your organization must be verified to stream this model.", "unsupported_value");
  }

  const heeded = Object.entries(body).filter(([field]) => !options.ignoredFields?.includes(field));
  const cap = api.outputCap(Object.fromEntries(heeded)) ?? undefined;
  if (cap !== undefined && !(Number.isInteger(cap) && Number(cap) > 0)) {
    throw new Rejection("Invalid output cap: expected an integer above 0.", "integer_below_min_value");
  }
  request.outputCap = cap as number | undefined;
  const reserved = request.outputCap ?? 0;
  const capLimit = options.maxOutputTokens ?? 64_000;
  if (reserved > capLimit) throw api.capTooHigh(reserved, capLimit, model);
  const window = windowOf(model, options);
  if (options.cutsSilently && request.kind === "agent")
    request.inputTokens = Math.min(request.inputTokens, window);
  else if (request.inputTokens + reserved > window) throw api.overflow(request.inputTokens, reserved, window);
}
