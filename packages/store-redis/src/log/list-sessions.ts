import type { ListedSession, ListOrder } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Client } from "../connection/create-client.ts";
import { type KeyNames, parseSessionName } from "../key-names.ts";

/** A place in a listing. Scores are unique within a shard, so the shard breaks ties. */
interface Place {
  score: number;
  shard: number;
}

function parseCursor(cursor: string): Place {
  const match = /^(\d{1,16})-(\d{1,2})$/.exec(cursor);
  if (!match) throw new TurnfoldError("invalid_request", "cursor: not one that a listing returned");
  return { score: Number(match[1]), shard: Number(match[2]) };
}

async function newestOfShard(
  client: Client,
  listing: string,
  shard: number,
  limit: number,
  after: Place | undefined,
): Promise<Array<Place & { name: string }>> {
  const newest = after ? after.score - (shard > after.shard ? 0 : 1) : "+inf";
  const reply = await client.zrevrangebyscore(listing, newest, "-inf", "WITHSCORES", "LIMIT", 0, limit);
  return Array.from({ length: reply.length / 2 }, (_, i) => ({
    name: reply[2 * i]!,
    score: Number(reply[2 * i + 1]),
    shard,
  }));
}

/** Merges the shards' listings, newest first. */
export async function listSessions(
  client: Client,
  names: KeyNames,
  listing: { tenant: string; order: ListOrder },
  limit: number,
  cursor: string | undefined,
): Promise<ListedSession[]> {
  const kind = listing.order === "active" ? "activity" : "listing";
  const after = cursor === undefined ? undefined : parseCursor(cursor);
  const byShard = await Promise.all(
    names.shards.map((keys, shard) => newestOfShard(client, keys[kind](listing.tenant), shard, limit, after)),
  );
  const page = byShard
    .flat()
    .sort((a, b) => b.score - a.score || a.shard - b.shard)
    .slice(0, limit)
    .map(({ name, score, shard }) => ({ session: parseSessionName(name), cursor: `${score}-${shard}` }));
  const rows = await Promise.all(page.map(({ session }) => client.hget(names.session(session).head, "row")));
  const found = page.flatMap(({ session, cursor }, i) =>
    typeof rows[i] === "string" ? [{ id: session.id, row: rows[i], cursor }] : [],
  );
  if (found.length === page.length || page.length < limit) return found;
  // Some were deleted between the two reads, and a short page would look like the last.
  return [
    ...found,
    ...(await listSessions(client, names, listing, limit - found.length, page.at(-1)?.cursor)),
  ];
}
