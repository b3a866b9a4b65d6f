import fastifySwagger from "@fastify/swagger";
import { configureRequestSchema, errorBodySchema } from "@turnfold/protocol";
import type { FastifySchema } from "fastify";
import { createJsonSchemaTransform, createJsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import { accessOf } from "../access/guard-routes.ts";
import { KEY_COOKIE, KEY_HEADER } from "../access/presented-key.ts";
import type { Api } from "../api-context.ts";

// A schema that refers to itself needs a name.
const schemaRegistry = z
  .registry<{ id?: string }>()
  .add(configureRequestSchema.shape.metadata.unwrap().unwrap().valueType, { id: "JsonValue" });
const jsonSchemaTransform = createJsonSchemaTransform({ schemaRegistry });
const jsonSchemaTransformObject = createJsonSchemaTransformObject({ schemaRegistry });

interface Operation {
  requestBody?: { required: boolean; content: Record<string, { schema: object }> };
}

/** Describes an answer that is a stream of text rather than JSON. */
export function textResponse(contentType: string): { content: Record<string, { schema: z.ZodUnknown }> } {
  return { content: { [contentType]: { schema: z.unknown() } } };
}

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
    transformObject: (document) => markOptionalBodies(jsonSchemaTransformObject(document)),
  });

  app.get("/openapi.json", { config: { access: "public" }, schema: { hide: true } }, () => app.swagger());
}

/** The generator calls every body required, but one with no required field may be left out. */
function markOptionalBodies<Document extends { paths?: object }>(document: Document): Document {
  const paths = Object.values(document.paths ?? {}) as Array<Record<string, Operation>>;
  for (const { requestBody } of paths.flatMap((operations) => Object.values(operations))) {
    const schema = requestBody?.content["application/json"]?.schema;
    if (schema && "properties" in schema) requestBody.required = "required" in schema;
  }
  return document;
}
