import { crc32 } from "node:zlib";
import type { SessionKey } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";

/**
 * One hash tag a shard, chosen so that their slots are evenly spaced and a cluster's nodes get equal shares.
 * Part of the stored format: with other tags, sessions would be looked for in the wrong place.
 */
const SHARD_TAGS = [
  10, 263, 25, 7, 61, 166, 54, 43, 11, 116, 24, 33, 60, 77, 59, 42, 12, 115, 27, 5, 63, 74, 56, 41, 103, 114,
  26, 4, 62, 75, 57, 40,
];

export interface ShardKeys {
  /** Session names, scored by when the sweeper should look at them. */
  outbox: string;
  tenants: string;
  /** A tenant's session names, scored by creation time. */
  listing(tenant: string): string;
  /** The same, scored by last activity. */
  activity(tenant: string): string;
  named(kind: string, name: string): string;
}

export interface LogKeys {
  /** The log's tail, a stream. Its name is also the channel that announces writes. */
  log: string;
  /** A stream of the events before the tail. */
  packed: string;
  /** A hash of the incarnation, the version and the listing row. */
  head: string;
  index: string;
  snapshot: string;
  /** A hash of the pieces of large writes. */
  pieces: string;
}

export interface SessionKeys extends LogKeys {
  name: string;
  shard: ShardKeys;
  /** The hidden log that may take this one's place. */
  replacement(): LogKeys;
}

/** In the order that scripts expect. */
export function keysOfLog({ head, log, packed, index, snapshot, pieces }: LogKeys): string[] {
  return [head, log, packed, index, snapshot, pieces];
}

export function parseSessionName(name: string): SessionKey {
  const [tenant, id] = JSON.parse(name) as [string, string];
  return { tenant, id };
}

/**
 * Redis hashes only a key's first `{…}`, and ours comes before any user's text. That text comes last and as
 * JSON, so that two names never share a key.
 */
export class KeyNames {
  readonly shards: readonly ShardKeys[];
  readonly format: string;
  readonly apiKeys: string;
  readonly tenantRecords: string;
  /** Matches the key of every group of counters. */
  readonly countersPattern: string;
  readonly queuePrefix: string;

  constructor(prefix: string) {
    if (!/^[\w.:-]+$/.test(prefix)) {
      throw new TurnfoldError("invalid_request", "The Redis prefix must be letters, digits or ._:-");
    }
    this.shards = SHARD_TAGS.map((tag) => shardKeys(`${prefix}:{${tag}}`));
    this.format = `${prefix}:format`;
    this.apiKeys = `${prefix}:keys`;
    this.tenantRecords = `${prefix}:tenants`;
    this.countersPattern = `${prefix}:{*}:counters:*`;
    this.queuePrefix = `${prefix}:{queue}`;
  }

  session({ tenant, id }: SessionKey): SessionKeys {
    const name = JSON.stringify([tenant, id]);
    const shard = this.#shardOf(name);
    return { name, shard, ...logKeys(shard, "", name), replacement: () => logKeys(shard, "next-", name) };
  }

  counters(group: string): string {
    return this.#shardOf(group).named("counters", JSON.stringify(group));
  }

  /** The reverse of `counters`. The pattern also matches a session's key, if its name is made to look like one. */
  groupOf(key: string): string | undefined {
    const name = /^[^{]+\{\d+\}:counters:(.*)$/s.exec(key)?.[1];
    return name && (JSON.parse(name) as string);
  }

  #shardOf(name: string): ShardKeys {
    return this.shards[crc32(name) % SHARD_TAGS.length]!;
  }
}

function logKeys(shard: ShardKeys, mark: string, name: string): LogKeys {
  const key = (kind: keyof LogKeys): string => shard.named(mark + kind, name);
  return {
    log: key("log"),
    packed: key("packed"),
    head: key("head"),
    index: key("index"),
    snapshot: key("snapshot"),
    pieces: key("pieces"),
  };
}

function shardKeys(base: string): ShardKeys {
  return {
    outbox: `${base}:outbox`,
    tenants: `${base}:tenants`,
    listing: (tenant) => `${base}:sessions:${JSON.stringify(tenant)}`,
    activity: (tenant) => `${base}:activity:${JSON.stringify(tenant)}`,
    named: (kind, name) => `${base}:${kind}:${name}`,
  };
}
