import type { SessionKey } from "@turnfold/engine";
import type { Database } from "../connection/database.ts";

const POLL_MS = 100;

const HEADS = `
  SELECT coalesce((SELECT serial || ':' || version FROM turnfold.logs l WHERE l.tenant = w.tenant AND l.id = w.id), '')
    AS head
  FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS w (tenant, id, number) ORDER BY number`;

interface Watched {
  session: SessionKey;
  /** As of the last poll. */
  head?: string;
  wakes: Set<() => void>;
}

const nameOf = ({ tenant, id }: SessionKey): string => JSON.stringify([tenant, id]);

/** A failed poll loses nothing: the next one compares against the same heads. */
const ignore = (): void => {};

/** Polls the heads of all watched sessions in one statement, since LISTEN does not pass a transaction pooler. */
export class Watchers {
  readonly #database: Database;
  readonly #watched = new Map<string, Watched>();
  /** Polls run one after the other, so a head never goes back. */
  #lastPoll: Promise<void> = Promise.resolve();
  #nextPoll: { sessions: Set<Watched>; done: Promise<void> } | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  async add(session: SessionKey, wake: () => void): Promise<() => void> {
    const name = nameOf(session);
    const watched = this.#watched.get(name) ?? { session, wakes: new Set() };
    const ownWake = (): void => wake();
    watched.wakes.add(ownWake);
    this.#watched.set(name, watched);
    // The timer keeps the process alive on purpose: a watcher is somebody waiting.
    this.#timer ??= setInterval(() => void this.#poll(this.#watched.values()).catch(ignore), POLL_MS);
    const stop = (): void => {
      if (watched.wakes.delete(ownWake) && watched.wakes.size === 0) this.#watched.delete(name);
      if (this.#watched.size === 0) this.close();
    };
    await this.#poll([watched]).catch((error: unknown) => {
      stop();
      throw error;
    });
    return stop;
  }

  /** This process's own writes do not wait for the timer. */
  noteWrite(session: SessionKey): void {
    const watched = this.#watched.get(nameOf(session));
    if (watched) this.#poll([watched]).catch(ignore);
  }

  wakeAll(): void {
    for (const { wakes } of this.#watched.values()) wakes.forEach(queueMicrotask);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #poll(wanted: Iterable<Watched>): Promise<void> {
    if (!this.#nextPoll) {
      const sessions = new Set<Watched>();
      // One that waited for a failed poll fails with it, and does not wait out a silence of its own.
      const done = this.#lastPoll
        .finally(() => (this.#nextPoll = undefined))
        .then(() => this.#wakeChanged([...sessions]));
      this.#nextPoll = { sessions, done };
      this.#lastPoll = done;
      done.catch(() => {
        if (this.#lastPoll === done) this.#lastPoll = Promise.resolve();
      });
    }
    for (const watched of wanted) this.#nextPoll.sessions.add(watched);
    return this.#nextPoll.done;
  }

  async #wakeChanged(sessions: Watched[]): Promise<void> {
    const heads = await this.#database.read<{ head: string }>(
      HEADS,
      sessions.map(({ session }) => session.tenant),
      sessions.map(({ session }) => session.id),
    );
    for (const [i, watched] of sessions.entries()) {
      const { head } = heads[i]!;
      if (head !== (watched.head ?? head)) watched.wakes.forEach(queueMicrotask);
      watched.head = head;
    }
  }
}
