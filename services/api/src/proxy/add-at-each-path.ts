import type { UpstreamApi } from "@turnfold/engine";
import { sessionIdSchema } from "@turnfold/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { Api } from "../api-context.ts";
import { SESSION_PATH } from "../routes/session-path.ts";
import type { UpstreamRoute } from "./upstream-target.ts";

/** What clients put before an API's paths, the usual two first. `POST /v1/sessions/{id}/messages` is Turnfold's own. */
const MOUNTS: Record<UpstreamApi, string[]> = {
  anthropic: ["/v1", `${SESSION_PATH}/v1`],
  openai: ["/v1", SESSION_PATH, `${SESSION_PATH}/v1`, "/openai", "/v1/openai", `${SESSION_PATH}/openai`],
};
const HAS_DEPLOYMENTS = new Set(["/chat/completions", "/embeddings"]);

/** A segment of dots would lead to another path of the upstream, where a lent key must not go. */
const segmentSchema = z.string().regex(/[^.]/, "must be a name");

export interface ProxiedRoute extends Pick<UpstreamRoute, "api" | "path"> {
  method: "GET" | "POST";
  body?: z.ZodType;
  /** For a call whose history is compacted. */
  summary?: string;
}

/** Adds one of a provider's routes under every path by which clients reach it. The OpenAPI document lists the usual. */
export function addAtEachPath(
  app: Api,
  { method, api, path, body, summary }: ProxiedRoute,
  handle: (request: FastifyRequest, reply: FastifyReply, route: UpstreamRoute) => Promise<unknown>,
): void {
  const listedMounts = MOUNTS[api].slice(0, summary ? 2 : 1);
  const paths = HAS_DEPLOYMENTS.has(path) ? [path, `/deployments/:deployment${path}`] : [path];
  for (const mount of MOUNTS[api]) {
    for (const fullPath of paths) {
      const url = mount + fullPath;
      const hide = fullPath !== path || !listedMounts.includes(mount);
      app.route({
        method,
        url,
        config: { isProxy: true },
        schema: {
          summary: summary ?? "Passed on to the upstream",
          params: paramsOf(url),
          hide,
          ...(body && { body }),
        },
        async handler(request, reply) {
          await handle(request, reply, { api, path: fullPath, isAzure: mount.endsWith("/openai") });
          return reply;
        },
      });
    }
  }
}

function paramsOf(url: string): z.ZodObject {
  const names = [...url.matchAll(/:(\w+)/g)].map(([, name]) => name!);
  return z.object(
    Object.fromEntries(names.map((name) => [name, name === "id" ? sessionIdSchema : segmentSchema])),
  );
}
