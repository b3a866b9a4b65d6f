import { randomUUID } from "node:crypto";
import { type IncomingMessage, ServerResponse } from "node:http";

/** SDKs show the first. On a proxied answer the provider's own takes its place, so the second has ours. */
export const REQUEST_ID_HEADERS = ["x-request-id", "x-turnfold-request-id"] as const;

const ids = new WeakMap<IncomingMessage, string>();

/** A caller's own id is not taken, since it would put any text into the log. */
export function requestIdOf(request: IncomingMessage): string {
  let id = ids.get(request);
  if (!id) ids.set(request, (id = randomUUID()));
  return id;
}

/** For a server's `ServerResponse` option, so that the answers which Node writes by itself have the id too. */
export class IdentifiedResponse<
  Request extends IncomingMessage = IncomingMessage,
> extends ServerResponse<Request> {
  // Node passes options that its types leave out.
  constructor(...given: [Request]) {
    super(...given);
    for (const name of REQUEST_ID_HEADERS) this.setHeader(name, requestIdOf(given[0]));
  }
}
