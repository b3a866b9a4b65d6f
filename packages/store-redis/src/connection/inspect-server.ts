import type { CheckOptions } from "@turnfold/engine";
import { type Redis, ReplyError } from "ioredis";
import { unlessForbidden } from "./unless-forbidden.ts";

export interface ServerReport {
  /** Set if the server may evict keys. */
  eviction?: string;
  /** Set if a crash of the server or its machine may lose acknowledged writes. */
  persistence?: string;
  /** Set if the server does not tell. */
  unchecked?: string;
}

/** Reads INFO where it can, because managed services often forbid CONFIG. */
export async function inspectServer(
  server: Redis,
  { withAddresses }: CheckOptions,
  held: "sessions" | "jobs" = "sessions",
): Promise<ServerReport> {
  const name = withAddresses ? `Redis at ${server.options.host}:${server.options.port}` : "Redis";
  const info = await unlessForbidden(server.info());
  if (info === undefined) {
    return {
      unchecked: `${name} forbids INFO, so its settings could not be checked. It needs maxmemory-policy noeviction, appendonly yes and appendfsync always`,
    };
  }
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? "noeviction";
  const weakness = /^aof_enabled:0/m.test(info) ? "has appendonly off" : await findWeakFsync(server);
  return {
    ...(policy !== "noeviction" && {
      eviction: `${name} has maxmemory-policy ${policy}, under which it may drop ${held}. Set it to noeviction`,
    }),
    ...(weakness && {
      persistence: `${name} ${weakness}: a crash may lose acknowledged messages without appendonly yes and appendfsync always`,
    }),
  };
}

async function findWeakFsync(server: Redis): Promise<string | undefined> {
  try {
    const [, fsync = "unknown"] = (await server.config("GET", "appendfsync")) as string[];
    return fsync === "always" ? undefined : `has appendfsync ${fsync}`;
  } catch (error) {
    if (error instanceof ReplyError) return "forbids CONFIG, so appendfsync could not be checked";
    throw error;
  }
}
