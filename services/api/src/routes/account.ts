import type { SerializeOptions } from "@fastify/cookie";
import { type Identity, identitySchema, loginRequestSchema, TurnfoldError } from "@turnfold/protocol";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Caller } from "../access/authenticator.ts";
import { KEY_COOKIE } from "../access/presented-key.ts";
import { isCrossOrigin } from "../access/request-origin.ts";
import type { Api, ApiContext } from "../api-context.ts";

const COOKIE_SECONDS = 30 * 24 * 60 * 60;

export function accountRoutes(app: Api, { engine, authenticator }: ApiContext): void {
  const identityOf = (caller: Caller): Identity => ({ ...caller, store: engine.store.kind });
  const cookieRoute = { config: { access: "public" }, onRequest: refuseOtherSites } as const;

  app.get(
    "/v1/me",
    { schema: { summary: "Ask who the caller is", response: { 200: identitySchema } } },
    (request) => identityOf(request.caller),
  );

  app.post(
    "/v1/login",
    {
      ...cookieRoute,
      schema: {
        summary: "Put a key in a cookie",
        body: loginRequestSchema,
        response: { 200: identitySchema },
      },
    },
    async (request, reply) => {
      const { key } = request.body;
      const caller = await authenticator.identify(request, { key, inCookie: false });
      // On a server with no keys the text was not checked, and may be some other secret.
      if (caller.keysRequired) reply.header("set-cookie", keyCookie(request, key, COOKIE_SECONDS));
      return identityOf(caller);
    },
  );

  app.post(
    "/v1/logout",
    { ...cookieRoute, schema: { summary: "Clear the cookie", response: { 204: z.null() } } },
    (request, reply) => {
      reply.code(204).header("set-cookie", keyCookie(request, "", 0));
      return null;
    },
  );
}

/** Otherwise another site could sign its visitor out, or in to a tenant of its own. */
async function refuseOtherSites(request: FastifyRequest): Promise<void> {
  if (isCrossOrigin(request.headers)) {
    throw new TurnfoldError("forbidden", "Origin: sign in and out on this server's own pages.");
  }
}

function keyCookie(request: FastifyRequest, key: string, maxAge: number): string {
  // A reverse proxy ends TLS, so only the page's origin shows whether the browser uses HTTPS.
  const secure = request.headers.origin?.startsWith("https:");
  const options: SerializeOptions = { httpOnly: true, sameSite: "strict", path: "/", maxAge, secure };
  return request.server.serializeCookie(KEY_COOKIE, key, options);
}
