export type { RouteInfo, Timings } from "./api-context.ts";
export { type ApiOptions, startApi } from "./start-api.ts";
