import type { SessionKey } from "@turnfold/engine";
import type { Client } from "../connection/create-client.ts";
import { type KeyNames, parseSessionName } from "../key-names.ts";
import { runScript } from "../scripts/index.ts";

/** Shares `limit` among the shards. A cluster node that is away does not hold up the others' sessions. */
export async function claimDueSessions(
  client: Client,
  names: KeyNames,
  { dueBy, retryAt, limit }: { dueBy: number; retryAt: number; limit: number },
): Promise<SessionKey[]> {
  // From a random shard on, so that a backlog in one cannot starve the rest.
  const first = Math.floor(Math.random() * names.shards.length);
  const outboxes = [...names.shards.slice(first), ...names.shards.slice(0, first)].map(
    ({ outbox }) => outbox,
  );
  let remaining = limit;
  const results = await Promise.allSettled(
    outboxes.map(async (outbox) => {
      const due = await client.zcount(outbox, "-inf", dueBy);
      const share = Math.min(due, remaining);
      remaining -= share;
      return share === 0 ? [] : runScript(client, "claimDue", [outbox], [dueBy, retryAt, share]);
    }),
  );
  const claimed = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  const failure = results.find((result) => result.status === "rejected");
  if (failure && claimed.length === 0) throw failure.reason;
  return claimed.map(parseSessionName);
}
