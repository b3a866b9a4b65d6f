import { setTimeout } from "node:timers/promises";
import { OUTAGE_GRACE_MS, type VerifyOptions } from "../keys/key-verifier.ts";
import type { TenantStore } from "../ports/store.ts";

/** No process acts on a record for longer than this after it began to read it. */
const TRUSTED_MS = 1000;
/** For a write that was let through just before the time was up. */
const IN_FLIGHT_MS = 500;

/** Resolves when no process still goes by a record that was replaced before this call. */
export const untilAllFollow = (): Promise<void> => setTimeout(TRUSTED_MS + IN_FLIGHT_MS);

interface Reading {
  startedAt: number;
  record: Promise<string | undefined>;
}

/** Each tenant's record, or its lack of one, as the store had it a moment ago. */
export class RecordCache {
  readonly #store: TenantStore;
  readonly #answered = new Map<string, Reading>();
  readonly #underWay = new Map<string, Reading>();

  constructor(store: TenantStore) {
    this.#store = store;
  }

  /** A record is read again when half its time is up, so a busy tenant's requests never wait for it. */
  get(name: string, { outlastsStore }: VerifyOptions = {}): Promise<string | undefined> {
    const known = this.#answered.get(name);
    if (isYounger(known, TRUSTED_MS / 2)) return known!.record;
    const underWay = this.#underWay.get(name);
    const { record } = isYounger(underWay, TRUSTED_MS) ? underWay! : this.#read(name);
    if (isYounger(known, TRUSTED_MS)) return known!.record;
    return outlastsStore && isYounger(known, OUTAGE_GRACE_MS) ? record.catch(() => known!.record) : record;
  }

  #read(name: string): Reading {
    const reading = { startedAt: performance.now(), record: this.#store.get(name) };
    this.#underWay.set(name, reading);
    const end = (isAnswered: boolean): void => {
      if (this.#underWay.get(name) !== reading) return;
      this.#underWay.delete(name);
      if (isAnswered) this.#answered.set(name, reading);
    };
    reading.record.then(
      () => end(true),
      () => end(false),
    );
    return reading;
  }
}

const isYounger = (reading: Reading | undefined, ms: number): boolean =>
  reading !== undefined && performance.now() - reading.startedAt < ms;
