import {
  abortResultSchema,
  compactionResultSchema,
  compactRequestSchema,
  overflowRequestSchema,
  overflowResultSchema,
} from "@turnfold/protocol";
import type { Api } from "../api-context.ts";
import { callerSignal } from "../http/caller-signal.ts";
import { SESSION_PATH, sessionParams as params } from "./session-path.ts";

export function compactionRoutes(app: Api): void {
  app.post(
    `${SESSION_PATH}/compact`,
    {
      schema: {
        summary: "Compact now, and wait for the result",
        params,
        body: compactRequestSchema,
        response: { 200: compactionResultSchema },
      },
    },
    (request, reply) =>
      request.sessions.compact(request.params.id, request.body, { signal: callerSignal(reply) }),
  );

  app.post(
    `${SESSION_PATH}/abort`,
    { schema: { summary: "Stop what is running", params, response: { 200: abortResultSchema } } },
    (request) => request.sessions.abort(request.params.id),
  );

  app.post(
    `${SESSION_PATH}/overflow`,
    {
      schema: {
        summary: "Report a provider's rejection, and compact if it was an overflow",
        params,
        body: overflowRequestSchema,
        response: { 200: overflowResultSchema },
      },
    },
    (request, reply) =>
      request.sessions.overflow(request.params.id, request.body, { signal: callerSignal(reply) }),
  );
}
