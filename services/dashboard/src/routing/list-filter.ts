import type { ListQuery } from "@turnfold/protocol";

export const STATES = ["idle", "compacting", "retrying", "branching"] as const;
export const CONDITIONS = ["failing", "degraded", "paused"] as const;

/** What the list of sessions shows. Without `order`, the last active come first. */
export type ListFilter = Pick<ListQuery, "q" | "state" | "condition"> & { order?: "created" };

export function parseListFilter(parameters: URLSearchParams): ListFilter {
  const oneOf = <Known extends string>(name: string, known: readonly Known[]): Known | undefined =>
    known.find((value) => value === parameters.get(name));
  return {
    q: parameters.get("q") ?? undefined,
    state: oneOf("state", STATES),
    condition: oneOf("condition", CONDITIONS),
    order: oneOf("order", ["created"]),
  };
}
