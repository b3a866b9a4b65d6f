import { Histogram, type Registry } from "prom-client";

export interface ServedRequest {
  requestId: string;
  traceId?: string;
  method: string;
  /** The route's pattern, never the URL, which holds ids and a query string. */
  route: string;
  status: number;
  seconds: number;
  tenant?: string;
  session?: string;
}

export function createHttpMetrics(registry: Registry): (request: ServedRequest) => void {
  const durations = new Histogram({
    name: "turnfold_http_request_duration_seconds",
    help: "Time from a request's arrival to the end of its answer",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers: [registry],
  });
  return ({ method, route, status, seconds }) => durations.observe({ method, route, status }, seconds);
}
