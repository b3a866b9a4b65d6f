import { isIP } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { TurnfoldError } from "@turnfold/protocol";

export interface RedisAddress {
  host: string;
  port: number;
  db: number;
  username: string;
  password: string;
  tls?: ConnectionOptions;
}

// The URL may hold a password, so it is never quoted.
const malformed = (): TurnfoldError =>
  new TurnfoldError(
    "invalid_request",
    "The Redis URL must be redis://[[user]:password@]host[:port][/db], or rediss://… for TLS, with no query " +
      "and with special characters in the password percent-encoded",
  );

export function parseRedisUrl(text: string): RedisAddress {
  const url = URL.parse(text);
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol)) throw malformed();
  if (!/^\/?\d*$/.test(url.pathname + url.search + url.hash)) throw malformed();
  const host = url.hostname.replace(/^\[|\]$/g, "");
  return {
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decode(url.username),
    password: decode(url.password),
    // Cluster nodes announce themselves by address, while their certificate carries the URL's name.
    ...(url.protocol === "rediss:" && { tls: isIP(host) ? {} : { servername: host } }),
  };
}

function decode(component: string): string {
  try {
    return decodeURIComponent(component);
  } catch {
    throw malformed();
  }
}
