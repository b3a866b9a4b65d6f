import { messageOf, TurnfoldError } from "@turnfold/protocol";

/** A request as the server would receive it: dates become strings, and nothing is shared with the caller. */
export function copyRequest(request: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(request ?? {}));
  } catch (cause) {
    throw new TurnfoldError("invalid_request", `The request is not JSON: ${messageOf(cause)}`, { cause });
  }
}

/** A copy of the engine's plain data, without undefined fields. It shares the strings, which are the bulk. */
export function copyAnswer<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyAnswer) as Value;
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === "object") copy[key] = copyAnswer(field);
    else if (field === undefined) delete copy[key];
  }
  return copy as Value;
}
