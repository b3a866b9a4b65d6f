import { setTimeout } from "node:timers/promises";
import { checkTrigger, Decision, followTrigger, LOG_FORMAT_VERSION } from "@turnfold/core";
import { TurnfoldError } from "@turnfold/protocol";
import type { Runtime } from "../runtime.ts";
import { sessionNotFound } from "./load-session.ts";
import { blankSession, hasExpired, loadLiveSession } from "./open-session.ts";
import type { LoadedSession } from "./session-cache.ts";
import { SessionReader } from "./session-reader.ts";
import { writeEvents } from "./write-events.ts";

const MOST_CONFLICTS = 50;

/** A decision, with the reads that its rules may need. */
export class Transaction {
  readonly reader: SessionReader;
  readonly decision: Decision;

  constructor(runtime: Runtime, session: LoadedSession) {
    this.reader = new SessionReader(runtime, session);
    this.decision = new Decision(session.state, runtime.world);
  }

  /** Gives the decision its context: the stored entries, then those recorded so far. */
  async withPath(): Promise<Decision> {
    const { decision, reader } = this;
    if (decision.hasPath) return decision;
    const path = await reader.contextPath();
    decision.events.forEach((event, offset) => {
      if (event.type === "entry_appended")
        path.push({ ...event, position: reader.state.version + offset + 1 });
    });
    decision.usePath(path);
    return decision;
  }

  /** Rechecks the trigger. Every command that can change the context's size or the limit ends with this. */
  async settle(): Promise<void> {
    if (checkTrigger(this.decision)) followTrigger(await this.withPath());
  }
}

export interface Target {
  id: string;
  /** Only this life of the session will do. */
  incarnation?: string;
  create?: boolean;
  /** The command is unlikely to write, so the cached state is checked first rather than by the write. */
  mostlyReads?: boolean;
}

/**
 * Runs a command and appends what it recorded, deciding again after a conflict. It starts from the cached
 * state, since a successful write proves that state current. Any other outcome is checked against the log.
 */
export function transact<Result>(
  runtime: Runtime,
  target: Target,
  command: (transaction: Transaction) => Promise<Result> | Result,
): Promise<Result> {
  const key = { tenant: runtime.tenant, id: target.id };
  return runtime.cache.inTurn(key, async () => {
    const cached = target.mostlyReads ? undefined : runtime.cache.get(key);
    let verified = !cached || hasExpired(runtime, cached);
    let session = verified ? await loadLiveSession(runtime, target.id) : cached;

    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const outcome = await attempt(runtime, target, session, command).catch((error: unknown) => ({ error }));
      if ("error" in outcome && (verified || isOutage(outcome.error))) throw outcome.error;
      if ("result" in outcome && (verified || outcome.wrote)) return outcome.result;

      if ("conflict" in outcome && conflicts > 1) await setTimeout(Math.random() * conflicts * 2);
      const current = await loadLiveSession(runtime, target.id);
      const unchanged =
        current?.ref.incarnation === session?.ref.incarnation &&
        current?.state.version === session?.state.version;
      if (unchanged && "error" in outcome) throw outcome.error;
      if (unchanged && "result" in outcome) return outcome.result;
      session = current;
      verified = true;
    }
    throw new TurnfoldError("busy", "Too many other writes to this session. Try again");
  });
}

/** After an outage the write may or may not have been stored, so it must not be made again. */
const isOutage = (error: unknown): boolean =>
  error instanceof TurnfoldError && error.code === "store_unavailable";

async function attempt<Result>(
  runtime: Runtime,
  target: Target,
  found: LoadedSession | undefined,
  command: (transaction: Transaction) => Promise<Result> | Result,
): Promise<{ result: Result; wrote: boolean } | { conflict: true }> {
  if (found?.state.importing && target.create)
    throw new TurnfoldError("busy", "The session is being imported");
  const session = found ?? (target.create ? blankSession(runtime, target.id) : undefined);
  if (!session || session.state.importing) throw sessionNotFound();
  if (target.incarnation !== undefined && target.incarnation !== session.ref.incarnation)
    throw sessionNotFound();

  const transaction = new Transaction(runtime, session);
  const { decision } = transaction;
  if (!found) decision.record({ type: "session_created", formatVersion: LOG_FORMAT_VERSION });
  const result = await command(transaction);
  if (decision.events.length === 0) return { result, wrote: false };
  return (await writeEvents(runtime, session, decision)) ? { result, wrote: true } : { conflict: true };
}
