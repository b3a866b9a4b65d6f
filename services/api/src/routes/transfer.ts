import { exportQuerySchema, sessionStatusSchema } from "@turnfold/protocol";
import type { Api } from "../api-context.ts";
import { decodeUtf8 } from "../http/decode-utf8.ts";
import { streamOf } from "../http/long-answers.ts";
import { checkBodyHeaders, limitedChunks } from "../http/limit-body.ts";
import { textResponse } from "./openapi.ts";
import { SESSION_PATH, sessionParams as params } from "./session-path.ts";

const JSONL = "application/x-ndjson";

/** Needs a scope of its own, in which bodies are left unread for the engine to pull. */
export function transferRoutes(scope: Api): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", (_request, _payload, done) => done(null));

  scope.get(
    `${SESSION_PATH}/export`,
    {
      schema: {
        summary: "Export as a Pi session file, or with `format=log` all that is stored",
        params,
        querystring: exportQuerySchema,
        response: { 200: textResponse(JSONL) },
      },
    },
    async (request, reply) => {
      const chunks = await request.sessions.export(request.params.id, request.query);
      const fileName = request.params.id.replace(/[^\w-]+/g, "_");
      return reply
        .type(JSONL)
        .header("content-disposition", `attachment; filename="${fileName}.jsonl"`)
        .send(streamOf(chunks));
    },
  );

  scope.post(
    `${SESSION_PATH}/import`,
    {
      schema: {
        summary: "Create a session from a saved conversation",
        description:
          "The body is the file, in UTF-8: an exported log, or any kind that `turnfold compact` reads.",
        params,
        response: { 200: sessionStatusSchema },
      },
    },
    async (request) => {
      const limit = { bytes: request.limits.importBytes, setting: "limits.importBytes" };
      checkBodyHeaders(request.raw, limit);
      return request.sessions.import(request.params.id, decodeUtf8(limitedChunks(request.raw, limit)));
    },
  );
}
