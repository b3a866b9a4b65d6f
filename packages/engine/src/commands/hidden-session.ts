import { EMPTY_STATE, type ImportInput } from "@turnfold/core";
import { type SessionStatus, TurnfoldError } from "@turnfold/protocol";
import { inBackground } from "../in-background.ts";
import { execute } from "../log/execute.ts";
import { isNotFound } from "../log/incarnations.ts";
import { eraseSession } from "../log/open-session.ts";
import type { SessionRef } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";

const HEARTBEAT_MS = 20_000;

export const alreadyExists = (): TurnfoldError =>
  new TurnfoldError("already_exists", "A session with this id exists. Delete it, or import under another id");

/**
 * The session that an import fills. It is written in batches, so that other requests go on, and only the import sees
 * it until the last one. If the process dies on the way, the sweeper erases what was written.
 */
export class HiddenSession {
  readonly #runtime: Runtime;
  readonly #id: string;
  #ref: SessionRef | undefined;
  #shownAliveAt = 0;

  constructor(runtime: Runtime, id: string) {
    this.#runtime = runtime;
    this.#id = id;
  }

  /** If `work` fails, nothing stays. */
  async fill(work: () => Promise<SessionStatus>): Promise<SessionStatus> {
    try {
      return await work();
    } catch (error) {
      if (!this.#ref) throw error;
      const erasure = eraseSession(this.#runtime, { ref: this.#ref, state: EMPTY_STATE });
      await inBackground(this.#runtime, "undoing an import", erasure);
      throw isNotFound(error)
        ? new TurnfoldError("not_found", "The session was deleted during the import")
        : error;
    }
  }

  /** The first call takes the id. */
  async open(opening: ImportInput["opening"]): Promise<SessionRef> {
    if (this.#ref) return this.#ref;
    const target = { id: this.#id, create: true, importing: true };
    const { before } = await execute<"importEntries">(this.#runtime, target, async ({ state }) => {
      if (state.version > 0) throw alreadyExists();
      return { type: "importEntries", opening, entries: [], referred: new Map() };
    });
    this.#shownAliveAt = this.#runtime.deps.now();
    return (this.#ref = before.ref);
  }

  async showAlive(): Promise<void> {
    const now = this.#runtime.deps.now();
    if (!this.#ref || now - this.#shownAliveAt <= HEARTBEAT_MS) return;
    this.#shownAliveAt = now;
    await execute(this.#runtime, { ...this.#ref, importing: true }, { type: "receiveLog" });
  }

  async finish(): Promise<SessionStatus> {
    const target = { ...this.#ref!, importing: true };
    return (await execute<"finishImport">(this.#runtime, target, { type: "finishImport", id: this.#id }))
      .answer;
  }
}
