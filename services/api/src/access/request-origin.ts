import type { IncomingHttpHeaders } from "node:http";
import { isIPv4 } from "node:net";

export function isLoopback(hostname: string): boolean {
  return /^(localhost|::1|\[::1\])$/i.test(hostname) || (isIPv4(hostname) && hostname.startsWith("127."));
}

/**
 * Whether a page of another origin sent the request. The browser's own verdict comes first, because a reverse
 * proxy may have rewritten `Host`.
 */
export function isCrossOrigin(headers: IncomingHttpHeaders): boolean {
  if (headers.origin === undefined || headers["sec-fetch-site"] === "same-origin") return false;
  return URL.parse(headers.origin)?.host !== headers.host;
}
