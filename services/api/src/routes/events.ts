import { parseOrRefuse } from "@turnfold/protocol";
import { z } from "zod";
import type { Api, ApiContext } from "../api-context.ts";
import { eventFrame } from "../events/sse-frames.ts";
import { streamEvents } from "../events/stream-events.ts";
import { textResponse } from "./openapi.ts";
import { SESSION_PATH, sessionParams as params } from "./session-path.ts";

const positionSchema = z
  .string()
  .regex(/^\d{1,15}$/, "must be a log position")
  .transform(Number)
  .optional();

export function eventRoutes(app: Api, context: ApiContext): void {
  app.get(
    `${SESSION_PATH}/events`,
    {
      schema: {
        summary: "Follow a session's events",
        description: "Server-sent events. `id` is the log position; `Last-Event-ID` or `after` resumes.",
        params,
        querystring: z.object({ after: positionSchema }),
        response: { 200: textResponse("text/event-stream") },
      },
    },
    async (request, reply) => {
      const sessionId = request.params.id;
      const lastEventId = parseOrRefuse(
        positionSchema,
        request.headers["last-event-id"] || undefined,
        "Last-Event-ID",
      );
      const after = lastEventId ?? request.query.after ?? (await request.sessions.status(sessionId)).version;
      await streamEvents(context, request, reply, {
        sessionId,
        after,
        firstFrame: eventFrame({ id: after }),
        toFrame: ({ position, event }) => eventFrame({ id: position, data: JSON.stringify(event) }),
      });
    },
  );
}
