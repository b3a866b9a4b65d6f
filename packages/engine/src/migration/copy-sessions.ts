import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { nextDueAt } from "../jobs/due-work.ts";
import { lifeOf } from "../log/incarnations.ts";
import { PAGE_EVENTS, PAGE_SIZE } from "../log/read-events.ts";
import { SessionCache } from "../log/session-cache.ts";
import type { SessionKey } from "../ports/session-log.ts";
import { DerivedLog } from "../transfer/derived-log.ts";
import { eachEvent } from "../transfer/each-event.ts";
import { atOnce } from "./at-once.ts";
import { type Migration, TARGETS_OWN } from "./migration.ts";
import { type Head, headOf, type ListedKey, newestFirst, oldestFirst, storedAt } from "./stored-sessions.ts";

const CHANGED = "it changed during the run";

const receiptFor = ({ tenant, id, incarnation, version }: Head, lastEvent: string | undefined): unknown => [
  tenant,
  id,
  incarnation,
  version,
  lastEvent,
];

async function isOurs({ target, receipts }: Migration, head: Head): Promise<boolean> {
  return receipts.has(receiptFor(head, await storedAt(target.log, head, head.version)));
}

/** One session's trouble does not stop the others. An outage does. */
async function orReport(
  { report }: Migration,
  { tenant, id }: SessionKey,
  work: Promise<void>,
): Promise<void> {
  await work.catch((error: unknown) => {
    const code = error instanceof TurnfoldError ? error.code : undefined;
    if (code === "store_unavailable") throw error;
    // A parser's message may quote the conversation.
    const why =
      code === "not_found" ? CHANGED : error instanceof SyntaxError ? "its log is damaged" : messageOf(error);
    report(`The session ${JSON.stringify(id)} of ${tenant}: ${why}`);
  });
}

/** Erases the copies, untouched since, of sessions that the source no longer has. */
export async function dropSessions(migration: Migration): Promise<void> {
  const { source, target } = migration;
  const lessened = new Set<string>();
  await atOnce(newestFirst(target.log), async (key) => {
    const head = (await headOf(source.log, key)) ? undefined : await headOf(target.log, key);
    if (head && (await isOurs(migration, head)) && (await target.log.delete(head, head.version)))
      lessened.add(key.tenant);
  });
  const kept = new Set(await source.log.tenants());
  for (const tenant of lessened.difference(kept)) await target.log.forgetTenant(tenant);
}

export function copySessions(migration: Migration, onDone: () => void): Promise<void> {
  const cache = new SessionCache();
  let last = { tenant: "", placed: Promise.resolve() };
  return atOnce(oldestFirst(migration.source.log), async (listed) => {
    // A listing is in the order of each session's first write, so only that one waits its turn.
    const turn = last.tenant === listed.tenant ? last.placed : undefined;
    const { promise, resolve } = Promise.withResolvers<void>();
    last = { tenant: listed.tenant, placed: promise };
    await orReport(
      migration,
      listed,
      copySession(migration, cache, listed, { turn, pass: () => resolve(turn) }),
    );
    resolve(turn);
    onDone();
  });
}

async function copySession(
  migration: Migration,
  cache: SessionCache,
  { row, ...key }: ListedKey,
  { turn, pass }: { turn: Promise<void> | undefined; pass: () => void },
): Promise<void> {
  const { source, target, receipts } = migration;
  const [head, found] = await Promise.all([headOf(source.log, key), headOf(target.log, key)]);
  if (!head) return;
  const { version, ...ref } = head;
  const { copied, replaced } = await standingOf(migration, head, found);
  if (copied >= version) return;

  const log = new DerivedLog(ref);
  for await (const read of eachEvent({ store: source, cache }, ref, version)) {
    log.add(read, read.stored);
    const { position } = read;
    const isLast = position === version;
    // A replacement keeps the old one's place and times, which the writes after its first then set.
    const isSwap = replaced && position === 1;
    if (!isLast && !isSwap && !log.isWriteFull && position !== copied) continue;
    const { state } = log.session;
    if (
      isLast &&
      (JSON.parse(row) as { version: number } | null)?.version !== (state.importing ? undefined : version)
    )
      throw new Error(CHANGED);
    const write = await log.takeWrite(isLast ? row : undefined);
    if (position <= copied) continue;

    await receipts.note(receiptFor({ ...head, version: position }, read.stored));
    if (write.expectedVersion === 0) await turn;
    const isStored = isSwap
      ? (await target.log.appendToReplacement(replaced, ref.incarnation, write)) &&
        (await target.log.replace(replaced, ref.incarnation, replaced.version))
      : await target.log.append(ref, {
          ...write,
          dueAt: isLast ? nextDueAt(log.session) : null,
          activeAt: state.updatedAt,
        });
    if (!isStored) throw new Error("it changed in the target during the run");
    pass();
  }
}

/** How many of a session's events the target has already, or which outdated copy is to be replaced. */
async function standingOf(
  migration: Migration,
  head: Head,
  found: Head | undefined,
): Promise<{ copied: number; replaced?: Head }> {
  const { source, target } = migration;
  if (!found) return { copied: 0 };
  const isSameLog = found.incarnation === head.incarnation;
  if (isSameLog) {
    const shared = Math.min(head.version, found.version);
    const [ours, theirs] = await Promise.all([source, target].map(({ log }) => storedAt(log, head, shared)));
    if (ours === theirs) return { copied: shared };
  }
  if (!(await isOurs(migration, found))) throw new Error(TARGETS_OWN);
  // It was redacted, and keeps its place in the listing.
  if (!isSameLog && lifeOf(found) === lifeOf(head)) return { copied: 0, replaced: found };
  await target.log.delete(found, found.version);
  return { copied: 0 };
}

/** Reads every log from both stores, and compares them. */
export function verifySessions(migration: Migration, onDone: () => void): Promise<void> {
  const { source, target } = migration;
  async function verify(key: SessionKey): Promise<void> {
    for (let position = 0; ;) {
      const wanted = await source.log.read(key, position, PAGE_EVENTS, PAGE_SIZE);
      if (!wanted) return;
      const found = await target.log.read(key, position, wanted.events.length);
      if (
        found?.incarnation !== wanted.incarnation ||
        wanted.events.some((event, at) => event !== found.events[at])
      )
        throw new Error("its copy differs from the source");
      if ((position += wanted.events.length) >= wanted.version) return;
    }
  }
  return atOnce(newestFirst(source.log), async ({ tenant, id }) => {
    await orReport(migration, { tenant, id }, verify({ tenant, id }));
    onDone();
  });
}
