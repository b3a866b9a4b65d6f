import fastifySwagger from "@fastify/swagger";
import { errorBodySchema } from "@turnfold/protocol";
import type { FastifySchema } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import { accessOf } from "../access/guard-routes.ts";
import { KEY_COOKIE, KEY_HEADER } from "../access/presented-key.ts";
import type { Api } from "../api-context.ts";

/** Must come before the routes that it describes. */
export async function openApiRoutes(app: Api): Promise<void> {
  await app.register(fastifySwagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Turnfold", version: "1", description: "Session compaction for agent backends" },
      components: {
        securitySchemes: {
          bearer: { type: "http", scheme: "bearer" },
          header: { type: "apiKey", in: "header", name: KEY_HEADER },
          cookie: { type: "apiKey", in: "cookie", name: KEY_COOKIE },
        },
      },
      security: [{ bearer: [] }, { header: [] }, { cookie: [] }],
    },
    transform(document) {
      const schema: FastifySchema = {
        ...document.schema,
        ...(accessOf(document.route.config) === "public" && { security: [] }),
        response: { default: errorBodySchema, ...(document.schema?.response ?? { 200: z.unknown() }) },
      };
      return jsonSchemaTransform({ ...document, schema });
    },
    transformObject: jsonSchemaTransformObject,
  });

  app.get("/openapi.json", { config: { access: "public" }, schema: { hide: true } }, () => app.swagger());
}
