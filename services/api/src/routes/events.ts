import { parseOrRefuse } from "@turnfold/protocol";
import { z } from "zod";
import type { Api, ApiContext } from "../api-context.ts";
import { eventFrame } from "../events/sse-frames.ts";
import { streamEvents } from "../events/stream-events.ts";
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
      },
    },
    async (request, reply) => {
      const sessionId = request.params.id;
      const lastEventId = parseOrRefuse(
        positionSchema,
        request.headers["last-event-id"] || undefined,
        "Last-Event-ID",
      );
      const { version } = await request.sessions.status(sessionId);
      // A position past the end is from an earlier session of this id. Waiting for it would skip events.
      const after = Math.min(lastEventId ?? request.query.after ?? version, version);
      await streamEvents(context, request, reply, {
        sessionId,
        after,
        firstFrame: eventFrame({ id: after }),
        toFrame: ({ position, event }) => eventFrame({ id: position, data: JSON.stringify(event) }),
      });
    },
  );
}
