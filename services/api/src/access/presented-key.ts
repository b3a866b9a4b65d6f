import { KEY_PREFIX } from "@turnfold/engine/keys";
import type { FastifyRequest } from "fastify";

export const KEY_HEADER = "x-turnfold-key";
export const KEY_COOKIE = "turnfold_key";

export interface PresentedKey {
  key: string;
  inCookie: boolean;
}

/** A bearer token or API key that is not a Turnfold key is left alone: on the proxy it is the provider's. */
export function presentedKey(request: FastifyRequest): PresentedKey | undefined {
  const { authorization = "", cookie, [KEY_HEADER]: header } = request.headers;
  if (header) return { key: String(header), inCookie: false };
  const bearer = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  const own = [bearer, request.headers["x-api-key"], request.headers["api-key"]]
    .map(String)
    .find((value) => value.startsWith(KEY_PREFIX));
  if (own) return { key: own, inCookie: false };
  const key = cookie && request.server.parseCookie(cookie)[KEY_COOKIE];
  return key ? { key, inCookie: true } : undefined;
}
