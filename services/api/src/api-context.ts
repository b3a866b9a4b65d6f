import type { Engine, Limits, TenantAccess } from "@turnfold/engine";
import type { SessionService } from "@turnfold/protocol";
import type { Telemetry } from "@turnfold/telemetry";
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Authenticator, Caller } from "./access/authenticator.ts";

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export const DEFAULT_TIMINGS = {
  /** Between comments on an event stream. */
  heartbeatMs: 30_000,
  /** How long a subscriber's socket may stay full before it is dropped. */
  stalledSubscriberMs: 10_000,
  /** How long `close` waits for running requests. */
  drainMs: 20_000,
};
export type Timings = typeof DEFAULT_TIMINGS;

/** What a group of routes is given. */
export interface ApiContext {
  engine: Engine;
  telemetry: Telemetry;
  authenticator: Authenticator;
  timings: Timings;
  /** Fires when the server begins to shut down. */
  closing: AbortSignal;
}

/** The key that a route needs: none, any, or an admin's. */
export type Access = "public" | "tenant" | "admin";

export interface RouteInfo {
  method: string;
  url: string;
  access: Access;
}

declare module "fastify" {
  interface FastifyContextConfig {
    /** Default `tenant`, so that a route which says nothing is guarded. */
    access?: Access;
    /** The route stands in for a provider's. Its body may be compressed, and it may be served without the store. */
    isProxy?: boolean;
    /** In place of the tenant's limit, where a body is always small. */
    bodyBytes?: number;
  }

  /** Set before the body is read, on every route that is not public. An admin route has `caller` alone. */
  interface FastifyRequest {
    caller: Caller;
    /** The caller's tenant's sessions. */
    sessions: SessionService;
    limits: Limits;
    tenant: TenantAccess;
  }
}
