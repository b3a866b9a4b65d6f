import { type Decision, indexKeysOf, statusOf } from "@turnfold/core";
import { TurnfoldError } from "@turnfold/protocol";
import { dispatchJobs } from "../jobs/dispatch-jobs.ts";
import { nextDueAt } from "../jobs/due-work.ts";
import type { Runtime } from "../runtime.ts";
import { reportEvents } from "../usage.ts";
import { advance, rememberEntries, snapshotOf } from "./load-session.ts";
import type { LoadedSession } from "./session-cache.ts";

const EVENTS_BETWEEN_SNAPSHOTS = 64;

/** Appends a decision's events against the version it began at. Answers `undefined` on a conflict. */
export async function writeEvents(
  runtime: Runtime,
  before: LoadedSession,
  decision: Decision,
): Promise<LoadedSession | undefined> {
  const { events, state } = decision;
  const { ref } = before;
  const texts = events.map((event) => JSON.stringify(event));
  const session = advance(before, state, texts);
  if (events.some(({ type }) => type === "configured") || state.leaf.depth > before.state.leaf.depth)
    assertWithinLimits(runtime, session);
  const takesSnapshot = state.version - before.snapshotVersion >= EVENTS_BETWEEN_SNAPSHOTS;
  if (takesSnapshot) session.snapshotVersion = state.version;

  const stored = await runtime.store.log.append(ref, {
    expectedVersion: before.state.version,
    events: texts,
    index: events.flatMap((event, offset) =>
      indexKeysOf(event, runtime.world.digest).map(
        (key) => [key, before.state.version + offset + 1] as const,
      ),
    ),
    row: JSON.stringify(state.importing ? null : statusOf(decision, ref.id)),
    dueAt: nextDueAt(session),
    snapshot: takesSnapshot ? snapshotOf(session) : undefined,
  });
  if (!stored) return undefined;

  rememberEntries(runtime, before, events, texts);
  runtime.cache.put(session);
  await Promise.all([dispatchJobs(runtime, before, session), reportEvents(runtime, ref, events)]);
  return session;
}

function assertWithinLimits({ limits }: Runtime, { state, bytes }: LoadedSession): void {
  if (state.entryCount > limits.sessionEntries) {
    throw new TurnfoldError(
      "too_large",
      `A session may hold at most ${limits.sessionEntries} entries (limits.sessionEntries)`,
    );
  }
  if (bytes > limits.sessionBytes) {
    throw new TurnfoldError(
      "too_large",
      `A session may hold at most ${limits.sessionBytes} bytes (limits.sessionBytes)`,
    );
  }
}
