import type { IncomingHttpHeaders } from "node:http";
import { KEY_PREFIX } from "@turnfold/engine/keys";

/** Headers about this hop, this body, this server or the browser behind the caller. */
const KEPT_FROM_UPSTREAM =
  /^(host|connection|keep-alive|upgrade|te|trailer|transfer-encoding|expect|accept-encoding|cookie|origin|referer|forwarded|x-real-ip|(content|proxy|sec|x-forwarded|x-turnfold)-.*)$/;

export const PROVIDER_KEY_HEADERS = ["authorization", "api-key", "x-api-key"] as const;
export type KeyHeader = (typeof PROVIDER_KEY_HEADERS)[number];

/** What clients read from an answer. Cookies and the like must not be set in this server's name. */
const SHOWN_TO_CALLER =
  /^(content-type|retry-after(-ms)?|x-should-retry|(x-|apim-)?request-id|x-(models-etag|reasoning-included)|(openai|anthropic|x-ratelimit|x-codex)-.*)$/;

/** They choose whose account at the provider is billed, so they belong to the owner of the key. */
const ACCOUNT_HEADER = /(^|-)(organi[sz]ation|org|project|workspace)(-id)?$/;

function headersWhere(
  headers: IncomingHttpHeaders,
  isKept: (name: string, value: string) => boolean,
): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name, value]) => isKept(name, String(value))));
}

export function bringsProviderKey(sent: IncomingHttpHeaders): boolean {
  return PROVIDER_KEY_HEADERS.some((name) => sent[name] && !String(sent[name]).includes(KEY_PREFIX));
}

/** The caller's headers less any that holds a Turnfold key. `lentKey` is for a caller that brings none. */
export function upstreamHeaders(
  sent: IncomingHttpHeaders,
  lentKey: string | undefined,
  keyHeader: KeyHeader,
): IncomingHttpHeaders {
  const headers = headersWhere(
    sent,
    (name, value) =>
      !KEPT_FROM_UPSTREAM.test(name) &&
      !value.includes(KEY_PREFIX) &&
      !(lentKey && ACCOUNT_HEADER.test(name)),
  );
  if (lentKey) headers[keyHeader] = keyHeader === "authorization" ? `Bearer ${lentKey}` : lentKey;
  return { ...headers, "content-type": "application/json", "accept-encoding": "identity" };
}

export function callerHeaders(
  answered: IncomingHttpHeaders,
  lentKey: string | undefined,
): IncomingHttpHeaders {
  return headersWhere(
    answered,
    (name) => SHOWN_TO_CALLER.test(name) && !(lentKey && ACCOUNT_HEADER.test(name)),
  );
}
