import { TurnfoldError } from "@turnfold/protocol";
import type { Client } from "../connection/create-client.ts";
import { type KeyNames, parseSessionName } from "../key-names.ts";

/** A place in a listing. Creation times are unique within a shard, so the shard breaks ties. */
interface Place {
  createdAt: number;
  shard: number;
}

function parseCursor(cursor: string): Place {
  const match = /^(\d{1,16})-(\d{1,2})$/.exec(cursor);
  if (!match) throw new TurnfoldError("invalid_request", "cursor: not one that a listing returned");
  return { createdAt: Number(match[1]), shard: Number(match[2]) };
}

async function newestOfShard(
  client: Client,
  listing: string,
  shard: number,
  limit: number,
  after: Place | undefined,
): Promise<Array<Place & { name: string }>> {
  const newest = after ? after.createdAt - (shard > after.shard ? 0 : 1) : "+inf";
  const reply = await client.zrevrangebyscore(listing, newest, "-inf", "WITHSCORES", "LIMIT", 0, limit);
  return Array.from({ length: reply.length / 2 }, (_, i) => ({
    name: reply[2 * i]!,
    createdAt: Number(reply[2 * i + 1]),
    shard,
  }));
}

/** Merges the shards' listings, newest first. */
export async function listSessions(
  client: Client,
  names: KeyNames,
  tenant: string,
  limit: number,
  cursor: string | undefined,
): Promise<Array<{ row: string; cursor: string }>> {
  const after = cursor === undefined ? undefined : parseCursor(cursor);
  const byShard = await Promise.all(
    names.shards.map((keys, shard) => newestOfShard(client, keys.listing(tenant), shard, limit, after)),
  );
  const page = byShard
    .flat()
    .sort((a, b) => b.createdAt - a.createdAt || a.shard - b.shard)
    .slice(0, limit)
    .map(({ name, createdAt, shard }) => ({ name, cursor: `${createdAt}-${shard}` }));
  const rows = await Promise.all(
    page.map(({ name }) => client.hget(names.session(parseSessionName(name)).head, "row")),
  );
  const found = page.flatMap(({ cursor }, i) =>
    typeof rows[i] === "string" ? [{ row: rows[i], cursor }] : [],
  );
  if (found.length === page.length || page.length < limit) return found;
  // Some were deleted between the two reads, and a short page would look like the last.
  return [
    ...found,
    ...(await listSessions(client, names, tenant, limit - found.length, page.at(-1)?.cursor)),
  ];
}
