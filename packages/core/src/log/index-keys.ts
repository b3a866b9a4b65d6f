import type { LogEvent } from "./events.ts";

/** Present in every complete index, so that a lost index is noticed. */
export const INDEX_MARK = "indexed";

export const indexKey = {
  /** Entry ids are users' text, so they are hashed like the rest. */
  entry: (id: string, digest: (text: string) => string): string => `i${digest(id)}`,
  /** The newest entry whose branch holds exactly the history with this hash. */
  history: (chain: string): string => `h${chain}`,
  echo: (fingerprint: string): string => `e${fingerprint}`,
  request: (keyHash: string): string => `r${keyHash}`,
};

/** The keys under which an event's position is indexed. */
export function indexKeysOf(event: LogEvent, digest: (text: string) => string): string[] {
  if (event.type === "session_created") return [INDEX_MARK];
  if (event.type === "request_recorded") return [indexKey.request(event.keyHash)];
  if (event.type !== "entry_appended") return [];
  const keys = [indexKey.entry(event.entry.id, digest), indexKey.history(event.chain)];
  return event.echo ? [...keys, indexKey.echo(event.echo)] : keys;
}
