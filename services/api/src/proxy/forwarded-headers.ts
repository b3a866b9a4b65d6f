import type { IncomingHttpHeaders } from "node:http";
import { KEY_PREFIX } from "@turnfold/engine/keys";

/** Headers about this hop, this body, this server or the browser behind the caller. */
const KEPT_FROM_UPSTREAM =
  /^(host|connection|keep-alive|upgrade|te|trailer|transfer-encoding|expect|accept-encoding|cookie|origin|referer|forwarded|x-real-ip|(content|proxy|sec|x-forwarded|x-turnfold)-.*)$/;

const PROVIDER_KEY_HEADERS = ["authorization", "api-key", "x-api-key"];

/** What SDKs read from an answer. Cookies and the like must not be set in this server's name. */
const SHOWN_TO_CALLER =
  /^(content-(type|encoding)|retry-after(-ms)?|x-should-retry|(x-|apim-)?request-id|(openai|x-ratelimit|anthropic-ratelimit)-.*)$/;

/** The caller's headers less any that holds a Turnfold key. If no provider key is left, the tenant's is used. */
export function upstreamHeaders(
  sent: IncomingHttpHeaders,
  tenantKey: string | undefined,
): IncomingHttpHeaders {
  const headers: IncomingHttpHeaders = Object.fromEntries(
    Object.entries(sent).filter(
      ([name, value]) => !KEPT_FROM_UPSTREAM.test(name) && !String(value).includes(KEY_PREFIX),
    ),
  );
  if (tenantKey && !PROVIDER_KEY_HEADERS.some((name) => headers[name])) {
    headers.authorization = `Bearer ${tenantKey}`;
  }
  return { ...headers, "content-type": "application/json", "accept-encoding": "identity" };
}

export function callerHeaders(answered: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(answered).filter(([name]) => SHOWN_TO_CALLER.test(name)));
}
