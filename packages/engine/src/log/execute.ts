import { setTimeout } from "node:timers/promises";
import {
  type Answer,
  type Command,
  type CommandType,
  decide,
  HOLD_MS,
  isContextEdit,
  isHeld,
  type SessionState,
} from "@turnfold/core";
import { isStoreAway, TurnfoldError } from "@turnfold/protocol";
import { inSlices } from "@turnfold/slices";
import { eraseCommand } from "../redact/erase-command.ts";
import type { Runtime } from "../runtime.ts";
import { isNotFound, lifeOf } from "./incarnations.ts";
import { blankSession, hasExpired, loadLiveSession } from "./open-session.ts";
import { assertWhole } from "./path-budget.ts";
import { sessionNotFound } from "./read-events.ts";
import type { LoadedSession } from "./session-cache.ts";
import { SessionReader } from "./session-reader.ts";
import { writeEvents } from "./write-events.ts";

const MOST_CONFLICTS = 50;
const HOLD_POLL_MS = 20;

export interface Target {
  id: string;
  /** Only this life of the session will do, whatever has been redacted since. */
  incarnation?: string;
  create?: boolean;
  /** The command is part of the import that creates the session, which is hidden from all others. */
  importing?: boolean;
  /** The command is unlikely to write, so the cached state is checked first rather than by the write. */
  mostlyReads?: boolean;
}

/** A command, or the reads that it takes to make one. Those may find the answer already in the log. */
export type CommandSource<Type extends CommandType> =
  | Command<Type>
  | ((reader: SessionReader) => Promise<Command<Type> | { answered: Answer<Type> }>);

export interface Executed<Type extends CommandType> {
  answer: Answer<Type>;
  /** The session as the command found it, and as it left it. */
  before: SessionReader;
  after: SessionState;
}

/**
 * The one way to write: loads the session, has `core` decide, appends the events and queues their jobs. After a
 * conflict it decides again. It starts from the cached state, since a successful write proves that state
 * current. Any other outcome is checked against the log.
 */
export function execute<Type extends CommandType>(
  runtime: Runtime,
  target: Target,
  source: CommandSource<Type>,
): Promise<Executed<Type>> {
  const key = { tenant: runtime.tenant, id: target.id };
  return runtime.cache.inTurn(key, async () => {
    const cached = target.mostlyReads ? undefined : runtime.cache.get(key);
    let verified = !cached || hasExpired(runtime, cached);
    let session = verified ? await loadLiveSession(runtime, target.id) : cached;

    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      if (session && isHeld(session.state, runtime.deps.now())) session = await afterHold(runtime, target.id);
      const outcome = await tryOnce(runtime, target, session, source).catch((error: unknown) => ({ error }));
      // After an outage the write may have been stored, so it must not be made again.
      // What a read did not find may be in the log that a redaction has just put in this one's place.
      if ("error" in outcome && ((verified && !isNotFound(outcome.error)) || isStoreAway(outcome.error)))
        throw outcome.error;
      if ("answer" in outcome && (verified || outcome.after !== outcome.before.state)) return outcome;
      if ("conflict" in outcome && conflicts > 1) await setTimeout(Math.random() * conflicts * 2);

      const current = await loadLiveSession(runtime, target.id);
      const unchanged =
        current?.ref.incarnation === session?.ref.incarnation &&
        current?.state.version === session?.state.version;
      if (unchanged && "error" in outcome) throw outcome.error;
      if (unchanged && "answer" in outcome) return outcome;
      session = current;
      verified = true;
    }
    throw new TurnfoldError("busy", "Too many other writes to this session. Try again");
  });
}

/** The session once the redaction that holds it has finished, or has had its time. */
async function afterHold(runtime: Runtime, id: string): Promise<LoadedSession | undefined> {
  for (let waitedMs = 0; ; waitedMs += HOLD_POLL_MS) {
    const session = await loadLiveSession(runtime, id);
    if (!session || !isHeld(session.state, runtime.deps.now()) || waitedMs >= HOLD_MS) return session;
    await setTimeout(HOLD_POLL_MS);
  }
}

async function tryOnce<Type extends CommandType>(
  runtime: Runtime,
  target: Target,
  found: LoadedSession | undefined,
  source: CommandSource<Type>,
): Promise<Executed<Type> | { conflict: true }> {
  const session = found ?? (target.create ? blankSession(runtime, target.id) : undefined);
  if (session?.state.importing && !target.importing)
    throw target.create ? new TurnfoldError("busy", "The session is being imported") : sessionNotFound();
  const { incarnation } = target;
  if (!session || (incarnation !== undefined && lifeOf({ incarnation }) !== lifeOf(session.ref)))
    throw sessionNotFound();

  const before = new SessionReader(runtime, session);
  const given = typeof source === "function" ? await source(before) : source;
  if ("answered" in given) return { answer: given.answered, before, after: session.state };
  const command = session.state.redactions ? await eraseCommand(before, given) : given;

  let decided = await inSlices(decide(before, command, runtime.deps));
  while ("needs" in decided) {
    await before.holdPath(decided.needs);
    decided = await inSlices(decide(before, command, runtime.deps));
  }
  if (before.hasAbridged)
    assertWhole(
      decided.events.filter((event) => event.type === "entry_appended" && isContextEdit(event.entry)),
    );
  if (decided.events.length > 0 && !(await writeEvents(runtime, session, decided))) return { conflict: true };
  return { answer: decided.answer, before, after: decided.state };
}
