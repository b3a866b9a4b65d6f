import type { SessionKey } from "@turnfold/engine";
import type { Database } from "./database.ts";
import { readHead } from "./session-head.ts";

const POLL_MS = 100;

interface Watched {
  session: SessionKey;
  /** The head as of the last poll. */
  head: string;
  wakes: Set<() => void>;
}

const nameOf = ({ tenant, id }: SessionKey): string => JSON.stringify([tenant, id]);

/** Wakes watchers at once for this process's writes. SQLite announces no others, so those are polled for. */
export class Watchers {
  readonly #database: Database;
  readonly #watched = new Map<string, Watched>();
  #dataVersion: number | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  add(session: SessionKey, wake: () => void): () => void {
    const name = nameOf(session);
    const watched = this.#watched.get(name) ?? { session, head: this.#headOf(session), wakes: new Set() };
    const ownWake = (): void => wake();
    watched.wakes.add(ownWake);
    this.#watched.set(name, watched);
    // The timer keeps the process alive on purpose: a watcher is somebody waiting.
    this.#timer ??= setInterval(() => void this.#poll(), POLL_MS);
    return () => {
      if (watched.wakes.delete(ownWake) && watched.wakes.size === 0) this.#watched.delete(name);
      if (this.#watched.size === 0) this.close();
    };
  }

  wake(session: SessionKey): void {
    for (const wake of this.#watched.get(nameOf(session))?.wakes ?? []) queueMicrotask(wake);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #poll(): Promise<void> {
    // A failed poll loses nothing: the next one compares against the same heads.
    await this.#database.read(() => this.#wakeChanged()).catch(() => {});
  }

  #wakeChanged(): void {
    const dataVersion = this.#database.get<{ data_version: number }>("PRAGMA data_version")?.data_version;
    if (dataVersion === this.#dataVersion) return;
    for (const watched of this.#watched.values()) {
      const head = this.#headOf(watched.session);
      if (head !== watched.head) this.wake(watched.session);
      watched.head = head;
    }
    this.#dataVersion = dataVersion;
  }

  #headOf(session: SessionKey): string {
    return JSON.stringify(readHead(this.#database, session) ?? null);
  }
}
