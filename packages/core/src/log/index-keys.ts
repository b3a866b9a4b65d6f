import type { Format } from "../format.ts";
import { type Digest, extendChain } from "../history/fingerprint.ts";
import type { LogEvent } from "./events.ts";
import { ROOT } from "./state.ts";
import { fingerprintOfEntry } from "./upgrade-event.ts";

/** Present in every complete index. An index that is lost, or was made by format 1, lacks it and is rebuilt. */
export const INDEX_MARK = "indexed-2";

export const indexKey = {
  /** Entry ids are users' text, so they are hashed like the rest. */
  entry: (id: string, digest: (text: string) => string): string => `i${digest(id)}`,
  /** The newest entry whose branch holds exactly the history with this hash. */
  history: (chain: string): string => `h${chain}`,
  echo: (fingerprint: string): string => `e${fingerprint}`,
  alias: (fingerprint: string): string => `a${fingerprint}`,
  request: (keyHash: string): string => `r${keyHash}`,
};

/** The keys under which an event's position is indexed. */
export function indexKeysOf(event: LogEvent, digest: (text: string) => string): string[] {
  if (event.type === "session_created") return [INDEX_MARK];
  if (event.type === "request_recorded") return [indexKey.request(event.keyHash)];
  if (event.type !== "entry_appended") return [];
  const keys = [indexKey.entry(event.entry.id, digest), indexKey.history(event.chain)];
  keys.push(...(event.redacted?.aliases.map(indexKey.alias) ?? []));
  return event.echo ? [...keys, indexKey.echo(event.echo)] : keys;
}

/**
 * `indexKeysOf` for a whole log, read in order. Format 1 hashed some messages in another way, so its histories
 * also get the keys that they have today.
 */
export function rebuiltIndexKeys(
  format: Format,
  digest: Digest,
): (event: LogEvent & { position: number }) => string[] {
  const chains = new Map<number, string>();
  let isFormat1 = true;
  return (event) => {
    const keys = indexKeysOf(event, digest);
    if (event.type !== "entry_appended") return keys;
    isFormat1 &&= event.fingerprint === undefined;
    if (!isFormat1) return keys;
    let chain = chains.get(event.parent) ?? ROOT.chain;
    if (event.role && event.depth > 0)
      chain = extendChain(chain, fingerprintOfEntry(event, format, digest), digest);
    chains.set(event.position, chain);
    return [...keys, indexKey.history(chain)];
  };
}
