import { readFleetMetrics } from "@turnfold/telemetry";
import { z } from "zod";
import type { Api, ApiContext } from "../api-context.ts";

export function healthRoutes(app: Api, { engine, telemetry }: ApiContext): void {
  const probe = { config: { access: "public" }, exposeHeadRoute: true } as const;
  const status = z.literal("ok");

  app.get(
    "/healthz",
    {
      ...probe,
      schema: { summary: "Ask whether the process is alive", response: { 200: z.object({ status }) } },
    },
    () => ({ status: "ok" as const }),
  );

  app.get(
    "/readyz",
    {
      ...probe,
      schema: {
        summary: "Ask whether the store takes writes, and whether it could lose data",
        response: { 200: z.object({ status, warnings: z.array(z.string()) }) },
      },
    },
    async () => {
      const [{ warnings }] = await Promise.all([engine.store.check(), engine.store.assertWritable()]);
      return { status: "ok" as const, warnings };
    },
  );

  app.get(
    "/metrics",
    { config: { access: "admin" }, schema: { summary: "Read the Prometheus metrics" } },
    async (_request, reply) => {
      const fleet = await readFleetMetrics(engine);
      const text = (await telemetry.registry.metrics()) + (await fleet.metrics());
      return reply.type(fleet.contentType).send(text);
    },
  );
}
