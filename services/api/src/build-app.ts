import fastifyCookie from "@fastify/cookie";
import { TurnfoldError } from "@turnfold/protocol";
import { IdentifiedResponse, requestIdOf } from "@turnfold/telemetry";
import { fastify } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { accessOf, guardRoutes } from "./access/guard-routes.ts";
import type { Api, ApiContext, RouteInfo } from "./api-context.ts";
import { answerBrokenHttp, answerErrors } from "./http/answer-errors.ts";
import { claimMemory } from "./http/claim-memory.ts";
import { readJsonBodies } from "./http/read-json-bodies.ts";
import { addSafetyHeaders } from "./http/safety-headers.ts";
import { observeRequest, type RequestTracker, trackRequests } from "./http/track-requests.ts";
import { useZodSchemas } from "./http/use-zod-schemas.ts";
import { accountRoutes } from "./routes/account.ts";
import { dashboardFileRoutes } from "./routes/dashboard-files.ts";
import { dashboardRoutes } from "./routes/dashboard.ts";
import { eventRoutes } from "./routes/events.ts";
import { healthRoutes } from "./routes/health.ts";
import { keyRoutes } from "./routes/keys.ts";
import { mcpRoutes } from "./routes/mcp.ts";
import { openApiRoutes } from "./routes/openapi.ts";
import { operationRoutes } from "./routes/operations.ts";
import { piWebRoutes } from "./routes/pi-web.ts";
import { proxyRoutes } from "./routes/proxy.ts";
import { queueBoardRoutes } from "./routes/queue-board.ts";
import { tenantRoutes } from "./routes/tenants.ts";
import { transferRoutes } from "./routes/transfer.ts";
import { usageCsvRoutes } from "./routes/usage-csv.ts";

const JSON_ROUTES: Array<(app: Api, context: ApiContext) => void> = [
  operationRoutes,
  eventRoutes,
  proxyRoutes,
  mcpRoutes,
  piWebRoutes,
  accountRoutes,
  tenantRoutes,
  keyRoutes,
  usageCsvRoutes,
  dashboardRoutes,
  healthRoutes,
];

/** The longest that a caller may take to send a request. Answers have no limit. */
const UPLOAD_TIMEOUT_MS = 30 * 60_000;

export interface BuiltApp {
  app: Api;
  requests: RequestTracker;
  routes: RouteInfo[];
}

export async function buildApp(context: ApiContext, dashboardDir: string | undefined): Promise<BuiltApp> {
  const { telemetry } = context;
  const onError = answerErrors(telemetry.logger);
  const app: Api = fastify({
    exposeHeadRoutes: false,
    // `close` drains first, so whatever is still open by then is idle or out of time.
    forceCloseConnections: true,
    return503OnClosing: false,
    requestTimeout: UPLOAD_TIMEOUT_MS,
    http: { ServerResponse: IdentifiedResponse },
    genReqId: requestIdOf,
    frameworkErrors(error, request, reply) {
      observeRequest(telemetry, request, reply);
      onError(error, request, reply);
    },
    clientErrorHandler: (error, socket) => answerBrokenHttp(telemetry.logger, error, socket),
    // Ids are measured by their schemas, whose refusals name the field.
    routerOptions: { maxParamLength: 8192 },
  }).withTypeProvider<ZodTypeProvider>();

  const registered: Array<() => RouteInfo[]> = [];
  // Read at the end, because a scope's own hook may still set the access.
  app.addHook("onRoute", (route) => {
    const { url } = route;
    registered.push(() =>
      [route.method].flat().map((method) => ({ method, url, access: accessOf(route.config) })),
    );
  });

  useZodSchemas(app);
  app.setErrorHandler(onError);
  app.removeAllContentTypeParsers();
  app.setNotFoundHandler((request) => {
    throw new TurnfoldError(
      "not_found",
      `No such route for ${request.method}. /openapi.json lists the routes.`,
    );
  });
  await app.register(fastifyCookie, { hook: false });
  const requests = trackRequests(app, context);
  guardRoutes(app, context);
  await openApiRoutes(app);

  await app.register(async (data: Api) => {
    addSafetyHeaders(data, "data");
    claimMemory(data);
    await data.register(async (scope: Api) => transferRoutes(scope));
    await data.register(async (json: Api) => {
      readJsonBodies(json);
      for (const addRoutes of JSON_ROUTES)
        await json.register(async (scope: Api) => addRoutes(scope, context));
    });
  });
  await app.register(async (pages: Api) => {
    addSafetyHeaders(pages, "pages");
    await pages.register((scope: Api) => queueBoardRoutes(scope, context));
    await pages.register((scope: Api) => dashboardFileRoutes(scope, dashboardDir));
  });

  return { app, requests, routes: registered.flatMap((read) => read()) };
}
