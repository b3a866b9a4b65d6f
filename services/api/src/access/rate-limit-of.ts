import type { FastifyRequest } from "fastify";
import type { RateLimit } from "./rate-limiter.ts";

/**
 * An open dashboard must not use up the requests of the tenant's agents, so its reads have a limit of their own.
 * Any caller can send its header, so that limit never admits a request that may write or reach a provider.
 */
export function rateLimitOf({ method, headers, routeOptions }: FastifyRequest): RateLimit {
  const onlyReads =
    method === "GET" && !routeOptions.config.isProxy && !routeOptions.url?.endsWith("/context");
  return onlyReads && headers["x-turnfold-dashboard"] ? "dashboardReadsPerMinute" : "requestsPerMinute";
}
