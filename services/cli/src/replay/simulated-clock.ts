import { setImmediate } from "node:timers/promises";
import type { JobQueue } from "@turnfold/engine";

interface Sleeper {
  until: number;
  wake: () => void;
}

/** Time that moves only when told to, and only while every job is asleep, so a replay always runs the same way. */
export class SimulatedClock {
  readonly #queue: JobQueue;
  readonly #sleepers = new Set<Sleeper>();
  #now: number;

  constructor(queue: JobQueue, start: number) {
    this.#queue = queue;
    this.#now = start;
  }

  readonly now = (): number => this.#now;

  /** For a job to call. It ends early when the signal fires. */
  async sleep(ms: number, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    const { promise, resolve } = Promise.withResolvers<void>();
    const sleeper: Sleeper = {
      until: this.#now + ms,
      wake: () => {
        this.#sleepers.delete(sleeper);
        resolve();
      },
    };
    this.#sleepers.add(sleeper);
    signal?.addEventListener("abort", sleeper.wake);
    await promise;
    signal?.throwIfAborted();
  }

  async advanceTo(time: number): Promise<void> {
    for (let due = await this.#nextSleeper(); due && due.until <= time; due = await this.#nextSleeper()) {
      this.#now = Math.max(this.#now, due.until);
      due.wake();
    }
    this.#now = Math.max(this.#now, time);
  }

  /** Lets every job end, without moving the time. */
  async finishJobs(): Promise<void> {
    for (let next = await this.#nextSleeper(); next; next = await this.#nextSleeper()) next.wake();
  }

  async #nextSleeper(): Promise<Sleeper | undefined> {
    for (;;) {
      const { waiting, active } = await this.#queue.stats();
      if (waiting + active <= this.#sleepers.size) break;
      await setImmediate();
    }
    return [...this.#sleepers].sort((one, other) => one.until - other.until)[0];
  }
}
