import type { CallOptions } from "@turnfold/protocol";
import { type Operation, type OperationMethod } from "@turnfold/protocol/operations";
import { pathSegment } from "./path-segment.ts";
import type { RequestOptions, Transport } from "./transport.ts";

/** The longest that the server lets a read wait for a summary. */
export const SUMMARY_WAIT_MS = 600_000;

type Request = RequestOptions["query"] & { maxWaitMs?: number };
type Options = CallOptions & { idempotencyKey?: string };

/** The method that calls an operation's route. It is asynchronous, so that a bad id rejects rather than throws. */
export function callOperation(transport: Transport, operation: Operation): OperationMethod {
  const { method, waits } = operation;
  const [pathStart = "", ...afterEachParameter] = operation.path.split(/:\w+/);
  const takesRequest = (operation.query ?? operation.body) !== undefined;
  const hasBody = method === "POST" || method === "PUT";
  return async (...args) => {
    let path = pathStart;
    for (const text of afterEachParameter) path += pathSegment(args.shift() as string) + text;
    const request = (takesRequest ? (args.shift() ?? {}) : {}) as Request;
    const { signal, idempotencyKey } = (args.shift() ?? {}) as Options;
    const maxWaitMs = waits === "upToMaxWaitMs" ? request.maxWaitMs : undefined;
    return transport.request(method, path, {
      query: hasBody ? undefined : request,
      body: hasBody ? request : undefined,
      headers: idempotencyKey === undefined ? undefined : { "idempotency-key": idempotencyKey },
      repeatable: operation.repeatable?.(request),
      waitMs: waits && (maxWaitMs ?? SUMMARY_WAIT_MS),
      signal,
    });
  };
}
