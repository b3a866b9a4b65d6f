import type { ServedRequest } from "@turnfold/telemetry";
import type { FastifyRequest } from "fastify";

/** The only facts about a request that may go into logs and metrics. */
export function requestIds(request: FastifyRequest): Omit<ServedRequest, "status" | "seconds"> {
  return {
    requestId: request.id,
    method: request.method,
    route: request.routeOptions.url ?? "(none)",
    tenant: request.caller?.tenant,
    session: (request.params as { id?: string } | null)?.id,
  };
}
