import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { parseJson, stringifyJson } from "@turnfold/protocol/json";

/** A request as the server would receive it: dates become strings, and nothing is shared with the caller. */
export function copyRequest(request: unknown): unknown {
  try {
    return parseJson(stringifyJson(request ?? {}));
  } catch (cause) {
    throw new TurnfoldError("invalid_request", `The request is not JSON: ${messageOf(cause)}`, { cause });
  }
}
