import { agentStateOf, runAgentCommand } from "@turnfold/engine";
import { agentCommandSchema, agentStateSchema, type SessionEvent, TurnfoldError } from "@turnfold/protocol";
import { z } from "zod";
import type { Api, ApiContext } from "../api-context.ts";
import { eventFrame } from "../events/sse-frames.ts";
import { streamEvents } from "../events/stream-events.ts";
import { answerErrors } from "../http/answer-errors.ts";
import { callerSignal } from "../http/caller-signal.ts";
import { textResponse } from "./openapi.ts";
import { sessionParams as params } from "./session-path.ts";

const AGENT_PATH = "/api/agent/:id";
const failureSchema = z.object({ error: z.string() });

/** Needs a scope of its own, because Pi Web's errors have another shape. */
export function piWebRoutes(scope: Api, context: ApiContext): void {
  scope.setErrorHandler(answerErrors(context.telemetry.logger, ({ message }) => ({ error: message })));

  scope.post(
    AGENT_PATH,
    {
      attachValidation: true,
      schema: {
        summary: "Run a Pi Web command",
        params,
        body: agentCommandSchema,
        response: { 200: z.object({ success: z.literal(true), data: z.unknown() }), default: failureSchema },
      },
    },
    async (request, reply) => {
      const { sessions, validationError } = request;
      if (validationError?.validationContext === "params") throw validationError;
      const status = await sessions.status(request.params.id);
      try {
        if (validationError) throw validationError;
        return {
          success: true as const,
          data: await runAgentCommand(sessions, status, request.body, callerSignal(reply)),
        };
      } catch (error) {
        // Pi Web knows one status for a command that failed, whatever the cause.
        if (!(error instanceof TurnfoldError) || error.code === "store_unavailable") throw error;
        return reply.code(500).send({ error: error.message });
      }
    },
  );

  scope.get(
    AGENT_PATH,
    {
      schema: {
        summary: "Read a session's state for Pi Web",
        params,
        response: {
          200: z.object({ running: z.boolean(), state: agentStateSchema }),
          default: failureSchema,
        },
      },
    },
    async (request) => ({
      running: true,
      state: agentStateOf(await request.sessions.status(request.params.id)),
    }),
  );

  scope.get(
    `${AGENT_PATH}/events`,
    {
      schema: {
        summary: "Follow a session's compactions for Pi Web",
        params,
        response: { 200: textResponse("text/event-stream"), default: failureSchema },
      },
    },
    async (request, reply) => {
      const sessionId = request.params.id;
      await streamEvents(context, request, reply, {
        sessionId,
        firstFrame: eventFrame({ data: JSON.stringify({ type: "connected", sessionId }) }),
        toFrame: ({ event }) => agentEventFrame(event),
      });
    },
  );
}

function agentEventFrame(event: SessionEvent): string {
  if (event.type === "summarization_retry_scheduled") return eventFrame({ data: JSON.stringify(event) });
  if (event.type !== "compaction_start" && event.type !== "compaction_end") return "";
  const type = event.reason === "manual" ? event.type : `auto_${event.type}`;
  return eventFrame({ data: JSON.stringify({ ...event, type }) });
}
