import {
  entriesQuerySchema,
  entryPageSchema,
  entrySchema,
  entryTextQuerySchema,
  entryTextSchema,
  recallQuerySchema,
  recallResultSchema,
} from "@turnfold/protocol";
import type { Api } from "../api-context.ts";
import { SESSION_PATH, sessionParams as params } from "./session-path.ts";

const entryParams = params.extend({ entryId: entrySchema.shape.id });

export function entryRoutes(app: Api): void {
  app.get(
    `${SESSION_PATH}/entries`,
    {
      schema: {
        summary: "List the entries of all branches, oldest first",
        params,
        querystring: entriesQuerySchema,
        response: { 200: entryPageSchema },
      },
    },
    (request) => request.sessions.entries(request.params.id, request.query),
  );

  app.get(
    `${SESSION_PATH}/entries/:entryId`,
    { schema: { summary: "Read one entry, whole", params: entryParams, response: { 200: entrySchema } } },
    (request) => request.sessions.entry(request.params.id, request.params.entryId),
  );

  app.get(
    `${SESSION_PATH}/entries/:entryId/text`,
    {
      schema: {
        summary: "Read one entry as text, a page at a time",
        params: entryParams,
        querystring: entryTextQuerySchema,
        response: { 200: entryTextSchema },
      },
    },
    (request) => request.sessions.entryText(request.params.id, request.params.entryId, request.query),
  );

  app.get(
    `${SESSION_PATH}/recall`,
    {
      schema: {
        summary: "Search the current branch, compacted parts included",
        params,
        querystring: recallQuerySchema,
        response: { 200: recallResultSchema },
      },
    },
    (request) => request.sessions.recall(request.params.id, request.query),
  );
}
