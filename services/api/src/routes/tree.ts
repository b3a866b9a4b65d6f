import {
  entrySchema,
  labelRequestSchema,
  navigateRequestSchema,
  navigateResultSchema,
} from "@turnfold/protocol";
import type { Api } from "../api-context.ts";
import { callerSignal } from "../http/caller-signal.ts";
import { SESSION_PATH, sessionParams as params } from "./session-path.ts";

export function treeRoutes(app: Api): void {
  app.post(
    `${SESSION_PATH}/navigate`,
    {
      schema: {
        summary: "Move to another entry, with or without a branch summary",
        params,
        body: navigateRequestSchema,
        response: { 200: navigateResultSchema },
      },
    },
    (request, reply) =>
      request.sessions.navigate(request.params.id, request.body, { signal: callerSignal(reply) }),
  );

  app.post(
    `${SESSION_PATH}/labels`,
    {
      schema: {
        summary: "Set or clear an entry's label",
        params,
        body: labelRequestSchema,
        response: { 200: entrySchema },
      },
    },
    (request) => request.sessions.label(request.params.id, request.body),
  );
}
