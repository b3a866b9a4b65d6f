import {
  appendRequestSchema,
  appendResultSchema,
  contextPlanSchema,
  contextQuerySchema,
  contextSchema,
  parseOrRefuse,
  syncRequestSchema,
} from "@turnfold/protocol";
import { z } from "zod";
import type { Api } from "../api-context.ts";
import { callerSignal } from "../http/caller-signal.ts";
import { SESSION_PATH, sessionParams as params } from "./session-path.ts";

const idempotencyKeySchema = z.string().min(1).max(255).optional();

/** What an agent calls on every step. */
export function turnRoutes(app: Api): void {
  app.post(
    `${SESSION_PATH}/messages`,
    {
      schema: {
        summary: "Append messages",
        description: "With an `Idempotency-Key` header, a repeated request is stored once.",
        params,
        body: appendRequestSchema,
        response: { 200: appendResultSchema },
      },
    },
    (request) =>
      request.sessions.append(request.params.id, request.body, {
        idempotencyKey: parseOrRefuse(
          idempotencyKeySchema,
          request.headers["idempotency-key"],
          "Idempotency-Key",
        ),
      }),
  );

  app.get(
    `${SESSION_PATH}/context`,
    {
      schema: {
        summary: "Read the context to send to the model",
        params,
        querystring: contextQuerySchema,
        response: { 200: contextSchema },
      },
    },
    (request, reply) =>
      request.sessions.context(request.params.id, request.query, { signal: callerSignal(reply) }),
  );

  app.post(
    `${SESSION_PATH}/context`,
    {
      schema: {
        summary: "Send the whole history and get the context",
        params,
        querystring: contextQuerySchema,
        body: syncRequestSchema,
        response: { 200: z.union([contextSchema, contextPlanSchema]) },
      },
    },
    (request, reply) =>
      request.sessions.sync(
        request.params.id,
        { ...request.query, ...request.body },
        { signal: callerSignal(reply) },
      ),
  );
}
