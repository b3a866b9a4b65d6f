export type { RouteInfo, Timings } from "./api-context.ts";
export * from "./start-api.ts";
