import { LEASE_PREFIX } from "../jobs/lease.ts";
import type { Counters } from "../ports/store.ts";
import { checksumOfFields } from "./checksum-of.ts";
import type { Migration } from "./migration.ts";
import { RECEIPTS_PREFIX } from "./receipts.ts";

type Fields = Record<string, number>;

interface Group {
  name: string;
  expiresAt?: number;
}

const BATCH = 64;
/** The fields of a group's receipt: what has been added, what is about to be, and the target's checksum before that. */
const [ADDED, ADDING, BEFORE] = ["+", "?", "before"];

const prefixed = (prefix: string, fields: Fields, sign = 1): Fields =>
  Object.fromEntries(Object.entries(fields).map(([field, value]) => [prefix + field, sign * value || 0]));
const partOf = (prefix: string, receipt: Fields): Fields =>
  Object.fromEntries(
    Object.entries(receipt).flatMap(([field, value]) =>
      field.startsWith(prefix) ? [[field.slice(1), value]] : [],
    ),
  );
const valueIn = (fields: Fields, field: string): number =>
  Object.hasOwn(fields, field) ? fields[field]! : 0;
const isEmpty = (fields: Fields): boolean => Object.keys(fields).length === 0;

/** Runs `work` on each group that is worth moving. A group may come twice, but not while its work runs. */
export async function forEachGroup(counters: Counters, work: (group: Group) => Promise<void>): Promise<void> {
  const batch = new Map<string, Group>();
  async function runBatch(): Promise<void> {
    await Promise.all(batch.values().map(work));
    batch.clear();
  }
  for await (const group of counters.groups()) {
    if (group.name.startsWith(LEASE_PREFIX) || group.name.startsWith(RECEIPTS_PREFIX)) continue;
    if (batch.set(group.name, group).size >= BATCH) await runBatch();
  }
  await runBatch();
}

/** Adds the source's counts to the target's own, exactly once however often it runs. */
export function copyCounters(migration: Migration): Promise<void> {
  return forEachGroup(migration.source.counters, (group) => copyGroup(migration, group));
}

/** Takes back what earlier runs added for groups that the source no longer has. */
export function dropCounters(migration: Migration): Promise<void> {
  return forEachGroup(migration.target.counters, async (group) => {
    if (isEmpty(await migration.source.counters.read(group.name))) await copyGroup(migration, group);
  });
}

export function verifyCounters({ source, target, receipts, report }: Migration): Promise<void> {
  return forEachGroup(source.counters, async ({ name }) => {
    const found = await target.counters.read(name);
    const added = partOf(ADDED, await target.counters.read(receipts.group(`counters ${name}`)));
    // Read last, since a group expires in the source before its copy does.
    const wanted = await source.counters.read(name);
    if (isEmpty(wanted)) return;
    if (checksumOfFields(wanted) !== checksumOfFields(added))
      report(`The counters ${JSON.stringify(name)} changed in the source during the run`);
    else if (Object.entries(wanted).some(([field, value]) => valueIn(found, field) < value))
      report(`The counters ${JSON.stringify(name)} are lower in the target`);
  });
}

async function copyGroup(
  { source, target, receipts, areRelated }: Migration,
  { name, expiresAt }: Group,
): Promise<void> {
  const { counters } = target;
  const receiptName = receipts.group(`counters ${name}`);
  const add = (group: string, amounts: Fields): Promise<Fields> =>
    counters.add(
      group,
      amounts,
      expiresAt === undefined ? undefined : Math.max(1, Math.ceil(expiresAt - Date.now())),
    );
  const settle = (amounts: Fields, before: number, wasAdded: boolean): Promise<Fields> =>
    add(receiptName, {
      ...prefixed(ADDING, amounts, -1),
      ...prefixed(ADDED, amounts, Number(wasAdded)),
      [BEFORE]: -before,
    });

  const wanted = await source.counters.read(name);
  let [found, receipt] = await Promise.all([counters.read(name), counters.read(receiptName)]);
  if (receipt[BEFORE]) {
    // A run was stopped around its write to the group. The group itself says on which side.
    await settle(partOf(ADDING, receipt), receipt[BEFORE], checksumOfFields(found) !== receipt[BEFORE]);
    receipt = await counters.read(receiptName);
  }
  let added = partOf(ADDED, receipt);
  // A field cannot be removed alone, so a group that is all ours is written anew.
  const hasLostField = Object.keys(added).some((field) => !Object.hasOwn(wanted, field));
  if (
    !isEmpty(receipt) &&
    (isEmpty(found) || (hasLostField && checksumOfFields(found) === checksumOfFields(added)))
  ) {
    await counters.clear(name);
    await counters.clear(receiptName);
    [found, receipt, added] = [{}, {}, {}];
  }

  const shared = Object.entries(areRelated && isEmpty(receipt) ? wanted : {}).map(
    ([field, value]) => [field, Math.min(value, valueIn(found, field))] as const,
  );
  added = { ...added, ...Object.fromEntries(shared) };
  const amounts = Object.fromEntries(
    Object.keys({ ...added, ...wanted }).map((field) => [
      field,
      valueIn(wanted, field) - valueIn(added, field),
    ]),
  );
  if (isEmpty(amounts)) return;
  const before = checksumOfFields(found);
  await add(receiptName, {
    ...prefixed(ADDED, Object.fromEntries(shared)),
    ...prefixed(ADDING, amounts),
    [BEFORE]: before,
  });
  await add(name, amounts);
  await settle(amounts, before, true);
}
