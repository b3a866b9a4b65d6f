import { TurnfoldError } from "@turnfold/protocol";
import type { FastifyContextConfig } from "fastify";
import type { Access, Api, ApiContext } from "../api-context.ts";
import { outageOptionsOf } from "./authenticator.ts";
import { rateLimitOf } from "./rate-limit-of.ts";
import { createRateLimiter } from "./rate-limiter.ts";

export function accessOf(config: FastifyContextConfig | undefined): Access {
  return config?.access ?? "tenant";
}

/** Checks the key and the rate before a body is read, and binds the request to its tenant. */
export function guardRoutes(app: Api, { engine, authenticator }: ApiContext): void {
  const rateLimiter = createRateLimiter(engine.store.counters);
  app.addHook("onClose", () => rateLimiter.close());
  for (const field of ["caller", "sessions", "limits", "tenant"]) app.decorateRequest(field);

  app.addHook("onRequest", async (request) => {
    const access = request.is404 ? "public" : accessOf(request.routeOptions.config);
    if (access === "public") return authenticator.refuseForeignWhileOpen(request);

    const caller = await authenticator.identify(request);
    if (access === "admin" && !caller.admin) throw new TurnfoldError("forbidden", "This needs an admin key.");
    request.caller = caller;
    // These must work when a tenant cannot be served, since they are how it is put right.
    if (access === "admin") return;
    request.tenant = await engine.tenant(caller.tenant, outageOptionsOf(request));
    request.limits = request.tenant.limits;
    request.sessions = engine.sessions(caller.tenant);
    rateLimiter.admit(caller.tenant, request.limits, rateLimitOf(request));
  });
}

/** For routes that a plugin adds: gives every later route of `scope` that access. */
export function setAccess(scope: Api, access: Access): void {
  scope.addHook("onRoute", (route) => {
    route.config = { ...route.config, access };
  });
}
