import { setTimeout as pause } from "node:timers/promises";

const TICK_MS = 2;

interface Alarm {
  at: number;
  ring: () => void;
}

/**
 * A sped-up clock: real time while the process works, and a jump to the next alarm whenever it is idle. A fixed
 * factor would also stretch the engine's own milliseconds into seconds. It suits work that does no I/O.
 */
export class SkippingClock {
  #skippedMs = 0;
  readonly #alarms = new Set<Alarm>();

  readonly now = (): number => Date.now() + this.#skippedMs;

  sleep(ms: number, signal?: AbortSignal): Promise<void> {
    return new Promise((ring, reject) => {
      signal?.throwIfAborted();
      const alarm = { at: this.now() + ms, ring };
      this.#alarms.add(alarm);
      signal?.addEventListener("abort", () => {
        this.#alarms.delete(alarm);
        reject(signal.reason as Error);
      });
    });
  }

  /** Keeps the clock skipping until `work` has ended. */
  async runUntil<Result>(work: Promise<Result>): Promise<Result> {
    let ended = false;
    const end = (): boolean => (ended = true);
    work.then(end, end);
    while (!ended) {
      const before = performance.eventLoopUtilization();
      await pause(TICK_MS);
      const { idle, active } = performance.eventLoopUtilization(before);
      if (idle > active) this.#skipToNextAlarm();
    }
    return work;
  }

  #skipToNextAlarm(): void {
    const [next] = [...this.#alarms].toSorted((one, other) => one.at - other.at);
    if (!next) return;
    this.#skippedMs += Math.max(0, next.at - this.now());
    this.#alarms.delete(next);
    next.ring();
  }
}
