import type { LogWrite, ReplacementWrite, SessionRef } from "@turnfold/engine";
import type { Connection } from "../connection/connection.ts";
import type { SessionKeys } from "../key-names.ts";
import { runScript } from "../scripts/index.ts";
import { toBatches } from "./batches.ts";
import { PieceWriter } from "./pieces.ts";
import { encodeRecord } from "./records.ts";

const MOST_CHARACTERS_AT_ONCE = 2 * 1024 * 1024;

/**
 * Appends to the session's log, or with no `activeAt` to its hidden one. Answers the number of batches in that
 * log's tail, or 0 on a conflict.
 */
export async function appendEvents(
  connection: Connection,
  sessionKeys: SessionKeys,
  { tenant, incarnation }: SessionRef,
  write: ReplacementWrite & Partial<LogWrite>,
  { hurry = false } = {},
): Promise<number> {
  const { expectedVersion: version, events, activeAt } = write;
  const { name, shard } = sessionKeys;
  const isHidden = activeAt === undefined;
  const logKeys = isHidden ? sessionKeys.replacement() : sessionKeys;
  const isLarge = events.reduce((sum, event) => sum + event.length, 0) > MOST_CHARACTERS_AT_ONCE;
  const writer = isLarge
    ? new PieceWriter(connection, logKeys, { incarnation, version, isHidden })
    : undefined;
  const batches = await toBatches(version, events, { hurry, writer }).catch(async (error: unknown) => {
    await writer?.discard();
    throw error;
  });
  const { log, head, index, snapshot, pieces } = logKeys;
  const listings = [shard.outbox, shard.listing(tenant), shard.activity(tenant), shard.tenants];
  const values = [
    name,
    tenant,
    incarnation,
    version,
    write.row,
    write.dueAt ?? "",
    isHidden ? "" : Math.floor(activeAt),
    write.snapshot === undefined ? "" : await encodeRecord([write.snapshot]),
    writer?.names[0] ?? "",
    batches.length,
    ...batches.flat(),
    ...write.index.flat(),
  ];
  const tailLength =
    writer?.isCurrent === false
      ? 0
      : await connection.run((client) =>
          runScript(client, "appendEvents", [log, head, index, snapshot, pieces, ...listings], values),
        );
  if (tailLength === 0) await writer?.discard();
  return tailLength;
}
