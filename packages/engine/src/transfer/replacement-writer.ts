import { type LogEvent, storedFormOf } from "@turnfold/core";
import { inSlices, stringifyInSteps } from "@turnfold/slices";
import { sessionNotFound } from "../log/read-events.ts";
import type { LoadedSession } from "../log/session-cache.ts";
import { differenceOf, precedentsFor } from "../log/stored-events.ts";
import type { SessionRef } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";
import { DerivedLog, HIDDEN_ROW } from "./derived-log.ts";

/** Writes events, in batches, to the hidden log that is to replace a session's. */
export class ReplacementWriter {
  readonly #runtime: Runtime;
  readonly #replaced: SessionRef;
  readonly #log: DerivedLog;
  /** The events that later ones may be stored against. A hidden log cannot be read back. */
  readonly #texts = new Map<number, string>();

  constructor(runtime: Runtime, replaced: SessionRef, ref: SessionRef) {
    this.#runtime = runtime;
    this.#replaced = replaced;
    this.#log = new DerivedLog(ref);
  }

  get session(): LoadedSession {
    return this.#log.session;
  }

  async add(event: LogEvent, json?: string): Promise<void> {
    const text = json ?? (await inSlices(stringifyInSteps(storedFormOf(event))));
    if (this.#log.isWriteFull) await this.#write();
    const { precedents, state } = this.session;
    const position = state.version + 1;
    const from = precedentsFor(precedents, event, text)?.positions;
    const stored = from?.length
      ? await differenceOf(event, text, from, async (at) => this.#texts.get(at)!)
      : text;
    this.#log.add({ event, text, position }, stored);
    if (this.session.precedents === precedents) return;
    this.#texts.set(position, text);
    const wanted = Object.values(this.session.precedents).flatMap((known) => known!.positions);
    for (const at of this.#texts.keys()) if (!wanted.includes(at)) this.#texts.delete(at);
  }

  finish(row = HIDDEN_ROW): Promise<void> {
    return this.#write(row);
  }

  async #write(row?: string): Promise<void> {
    const write = await this.#log.takeWrite(row);
    if (
      !(await this.#runtime.store.log.appendToReplacement(
        this.#replaced,
        this.session.ref.incarnation,
        write,
      ))
    )
      throw sessionNotFound();
  }
}
