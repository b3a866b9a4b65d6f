import type { ConfigChanges } from "./events.ts";

export function applyChanges<Config extends object>(config: Config, changes: object): Config {
  const fields = Object.entries({ ...config, ...changes }).filter(([, value]) => value !== null);
  return Object.fromEntries(fields) as Config;
}

/** One event changes both the session's configuration and its thread's. */
export function splitChanges({ format, metadata, ttlSeconds, ...thread }: ConfigChanges): {
  session: ConfigChanges;
  thread: ConfigChanges;
} {
  const given = Object.entries({ format, metadata, ttlSeconds }).filter(([, value]) => value !== undefined);
  return { session: Object.fromEntries(given), thread };
}
