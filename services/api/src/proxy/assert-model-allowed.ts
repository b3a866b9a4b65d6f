import { TurnfoldError } from "@turnfold/protocol";
import type { ModelRequest } from "./dialects/dialect.ts";

/** Gateways read other models to try from these, and some servers read a field's name in any case. */
const NAMES_MODELS = /^(models?|fallbacks)$/iu;

export function assertModelAllowed(request: ModelRequest, allowed: string[] | undefined): void {
  if (!allowed) return;
  const named = Object.entries(request).flatMap(([field, value]) =>
    NAMES_MODELS.test(field) ? (value ?? []) : [],
  );
  if (request.model && named.every((model) => allowed.includes(model as string))) return;
  throw new TurnfoldError(
    "forbidden",
    `model: without a provider key of your own, it must be one of: ${allowed.join(", ")} (upstream.models)`,
  );
}
