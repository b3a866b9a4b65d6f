import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { assertMayRedact, decide, type Decided, statusOfState } from "@turnfold/core";
import { type RedactRequest, type RedactResult, TurnfoldError } from "@turnfold/protocol";
import { inSlices } from "@turnfold/slices";
import { inBackground } from "../in-background.ts";
import { dispatchJobs } from "../jobs/dispatch-jobs.ts";
import { execute } from "../log/execute.ts";
import { isNotFound, lifeOf } from "../log/incarnations.ts";
import { openSession } from "../log/open-session.ts";
import { PAGE_EVENTS, sessionNotFound } from "../log/read-events.ts";
import type { SessionReader } from "../log/session-reader.ts";
import type { Runtime } from "../runtime.ts";
import { eachEvent } from "../transfer/each-event.ts";
import { ReplacementWriter } from "../transfer/replacement-writer.ts";
import { assertErasable } from "./check-text.ts";
import { EventEraser } from "./erase-event.ts";
import { Eraser, MARKS } from "./eraser.ts";
import { redactionOf } from "./find-redacted.ts";
import { RemnantFinder } from "./find-remnants.ts";
import { InputEraser } from "./input-eraser.ts";

const MOST_ATTEMPTS = 12;
/** If writers outpace the copy for this many rounds, they are held back anyway. */
const MOST_CATCH_UPS = 8;

/** The session was written after all, or another redaction has replaced its log. */
class Overtaken extends Error {}

/** `POST /redact`: copies the log without the text, and puts the copy in its place. */
export async function redactSession(
  runtime: Runtime,
  id: string,
  { text }: RedactRequest,
): Promise<RedactResult> {
  assertErasable(text, id);
  let reader = await openSession(runtime, id);
  const life = lifeOf(reader.ref);
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const startedAt = performance.now();
    try {
      return await rewrite(reader, text, attempt > 1);
    } catch (error) {
      if (!(error instanceof Overtaken) && !isNotFound(error)) throw error;
    }
    // Two redactions erase each other's copy until one has waited long enough for the other to finish.
    await setTimeout(Math.random() * 2 ** (attempt - 1) * (performance.now() - startedAt));
    reader = await openSession(runtime, id);
    if (lifeOf(reader.ref) !== life) throw sessionNotFound();
  }
  throw new TurnfoldError("busy", "The session kept changing, and nothing was redacted. Try again");
}

async function rewrite(first: SessionReader, given: string, isContended: boolean): Promise<RedactResult> {
  const { runtime, ref } = first;
  // Where the text holds an earlier one, the log has that one's mark.
  const text = await new InputEraser(first).erase(given);
  if (MARKS.includes(text)) return { places: 0 };
  assertMayRedact(first.state);
  const redaction = redactionOf(text);
  const eraser = new Eraser(redaction, first.state.redactions?.length ?? 0, new RemnantFinder(text));
  // Random, so that two redactions at once cannot write to one log.
  const incarnation = `${lifeOf(ref)}.${randomBytes(6).toString("hex")}`;
  const copy = new ReplacementWriter(runtime, ref, { ...ref, incarnation });
  let hasRecounted = false;

  async function copyUpTo(reader: SessionReader): Promise<void> {
    if (reader.ref.incarnation !== ref.incarnation) throw new Overtaken();
    const events = new EventEraser(reader, eraser, text);
    for await (const { event } of eachEvent(runtime, ref, reader.state.version, {
      after: copy.session.state.version,
      claim: reader.claim,
    }))
      await copy.add(await events.erase(event));
    hasRecounted ||= events.hasRecounted;
  }

  let head = first;
  for (let round = 0; round < MOST_CATCH_UPS; round++) {
    await copyUpTo(head);
    head = await openSession(runtime, ref.id);
    if (head.state.version - copy.session.state.version < PAGE_EVENTS) break;
  }
  // Once the copy has its last event it cannot catch up, so a session that is in use is held still for that moment.
  if (isContended || head.state.version > first.state.version) {
    await execute<"holdWrites">(runtime, ref, { type: "holdWrites" });
    head = await openSession(runtime, ref.id);
  }
  await copyUpTo(head);

  const { places } = eraser;
  const session = { state: copy.session.state, pathTo: () => undefined };
  const command = { type: "recordRedaction", redaction, places } as const;
  const { events, state } = (await inSlices(
    decide(session, command, runtime.deps),
  )) as Decided<"recordRedaction">;
  for (const event of events) await copy.add(event);
  await copy.finish(JSON.stringify(statusOfState(state, ref.id, runtime.deps)));
  // Told first, so that no crash can leave the text in another process's memory.
  await runtime.redactions.announce(ref);
  if (!(await runtime.store.log.replace(ref, incarnation, head.state.version))) throw new Overtaken();

  runtime.cache.forgetIncarnations(new Set([ref.incarnation]));
  runtime.cache.put(copy.session);
  await dispatchJobs(runtime, head, copy.session);
  if (hasRecounted)
    await inBackground(runtime, "measuring a redacted session", execute(runtime, ref, { type: "remeasure" }));
  return { places };
}
