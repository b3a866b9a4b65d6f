import { decide, type Decided, type LogEvent, storedFormOf, withNewHandle } from "@turnfold/core";
import type { SessionStatus } from "@turnfold/protocol";
import { inSlices } from "@turnfold/slices";
import { inBackground } from "../in-background.ts";
import { enqueue } from "../jobs/dispatch-jobs.ts";
import { dueJobs } from "../jobs/due-work.ts";
import { execute } from "../log/execute.ts";
import { blankSession, eraseSession, loadLiveSession } from "../log/open-session.ts";
import { sessionNotFound } from "../log/read-events.ts";
import type { SessionRef } from "../ports/session-log.ts";
import { SessionReader } from "../log/session-reader.ts";
import { assertWithinLimits } from "../log/write-events.ts";
import type { MemoryClaim } from "../memory-share.ts";
import type { Runtime } from "../runtime.ts";
import { checkContextCounts } from "./check-counts.ts";
import { LogChecker } from "./check-log.ts";
import { readLogFile } from "./read-log-file.ts";
import { ReplacementWriter } from "./replacement-writer.ts";

/**
 * Stores an exported log at the same positions, under a new incarnation. It is written as the replacement of `holder`,
 * a hidden session that keeps the id, and whose erasure takes a half-written log with it.
 */
export async function importLog(
  runtime: Runtime,
  holder: SessionRef,
  chunks: AsyncIterable<string>,
  memory: MemoryClaim,
): Promise<SessionStatus> {
  const { deps, store, cache } = runtime;
  const { ref } = blankSession(runtime, holder.id);
  const writer = new ReplacementWriter(runtime, holder, ref);
  const readerOfNew = (): SessionReader => new SessionReader(runtime, writer.session);
  const checker = new LogChecker(runtime, memory);

  await readLogFile(runtime, chunks, memory, async (record, json) => {
    const given = checker.check(record, json.length, writer.session.state);
    const event = withOwnHandle(given, checker, readerOfNew);
    await writer.add(event, storedFormOf(event) === given ? json : undefined);
    assertWithinLimits(runtime, writer.session);
  });
  checker.checkEnd(writer.session.state);

  // The log takes the holder's place while it is still hidden, because only then can its contexts be read.
  const hiding = (await inSlices(
    decide(readerOfNew(), { type: "receiveLog" }, deps),
  )) as Decided<"receiveLog">;
  for (const event of hiding.events) await writer.add(event);
  await writer.finish();
  try {
    const held = await loadLiveSession(runtime, holder.id);
    if (!held || !(await store.log.replace(holder, ref.incarnation, held.state.version)))
      throw sessionNotFound();
    cache.forget(ref);
    for (const { id } of hiding.state.threads) checkContextCounts(await readerOfNew().loadThread(id));
    const { answer, after } = await execute<"acceptLog">(
      runtime,
      { ...ref, importing: true },
      { type: "acceptLog", id: ref.id },
    );
    const jobs = dueJobs({ ref, state: after }).map((due) => enqueue(runtime, due));
    await inBackground(runtime, "queueing a job", Promise.all(jobs));
    return answer;
  } catch (error) {
    await inBackground(runtime, "undoing an import", eraseSession(runtime, writer.session));
    throw error;
  }
}

function withOwnHandle(event: LogEvent, { entries }: LogChecker, reader: () => SessionReader): LogEvent {
  if (event.type !== "entry_appended") return event;
  const entry = withNewHandle(
    event.entry,
    event.parent,
    (id) => entries.get(id),
    (at) => reader().handleAt(at),
  );
  return entry === event.entry ? event : { ...event, entry };
}
