import type { LogWrite, SessionKey, SessionRef } from "@turnfold/engine";
import type { Database } from "../connection/database.ts";
import { KEYS_PER_STEP } from "./steps.ts";

const LOOKUP = `
  SELECT (SELECT position FROM turnfold.positions p WHERE p.log = l.serial AND p.key = wanted.key)
  FROM unnest($3::text[]) WITH ORDINALITY AS wanted (key, number)
  LEFT JOIN turnfold.logs l ON l.tenant = $1 AND l.id = $2 ORDER BY wanted.number`;

/** The lock keeps a delete from erasing the log before these rows are there. */
const RESTORE = `
  WITH log AS (SELECT serial FROM turnfold.logs WHERE tenant = $1 AND id = $2 AND incarnation = $3 FOR UPDATE)
  INSERT INTO turnfold.positions AS p
  SELECT serial, key, max(position) FROM log, unnest($4::text[], $5::integer[]) AS given (key, position)
  GROUP BY serial, key
  ON CONFLICT (log, key) DO UPDATE SET position = excluded.position WHERE p.position < excluded.position`;

export async function lookUpPositions(
  database: Database,
  { tenant, id }: SessionKey,
  keys: readonly string[],
): Promise<Array<number | undefined>> {
  const positions: Array<number | undefined> = [];
  for (let start = 0; start < keys.length; start += KEYS_PER_STEP) {
    const some = keys.slice(start, start + KEYS_PER_STEP);
    for (const { position } of await database.read<{ position: number | null }>(LOOKUP, tenant, id, some))
      positions.push(position ?? undefined);
  }
  return positions;
}

export async function restorePositions(
  database: Database,
  { tenant, id, incarnation }: SessionRef,
  index: LogWrite["index"],
): Promise<void> {
  for (let start = 0; start < index.length; start += KEYS_PER_STEP) {
    const some = index.slice(start, start + KEYS_PER_STEP);
    const [keys, positions] = [some.map(([key]) => key), some.map(([, position]) => position)];
    await database.write(RESTORE, tenant, id, incarnation, keys, positions);
  }
}
