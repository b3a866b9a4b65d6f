import { hash } from "node:crypto";
import type { SessionCache } from "../log/session-cache.ts";
import type { SessionRef } from "../ports/session-log.ts";
import type { Counters } from "../ports/store.ts";

const POLL_MS = 2000;
/** Notices are grouped by the minute, and a process reads this minute's and the last one's. */
const MINUTE_MS = 60_000;
/** Opens the id of a session that the proxy made for a request which named none. */
export const UNNAMED_PREFIX = "unnamed-";

type Notice = [tenant: string, slot: string, incarnation: string];

const noticesOf = (time: number): string => `redactions:${Math.floor(time / MINUTE_MS)}`;
const redactedSlotsGroup = (tenant: string): string => `redacted:${tenant}`;

/** One of 4,096, so that a tenant's list stays small and names no session. Unnamed sessions share one. */
const slotOf = (id = UNNAMED_PREFIX): string =>
  id.startsWith(UNNAMED_PREFIX) ? UNNAMED_PREFIX : hash("sha256", id).slice(0, 3);

/**
 * Tells every process of a redaction, through the store's counters. A process drops what it remembers of that one
 * log, and notes that the session's requests must not go upstream unread while the store is away.
 */
export class RedactionNews {
  readonly #counters: Counters;
  readonly #cache: SessionCache;
  readonly #tenants = new Map<string, { slots: Set<string>; readAt: number }>();
  #timer: NodeJS.Timeout | undefined;
  #heardAt = 0;

  constructor(counters: Counters, cache: SessionCache) {
    this.#counters = counters;
    this.#cache = cache;
    cache.onPut = ({ ref, state }) => {
      this.#listen();
      // It may have been redacted in another store, and imported.
      if (state.redactions) this.#note(ref.tenant, slotOf(ref.id));
    };
  }

  async announce({ tenant, id, incarnation }: SessionRef): Promise<void> {
    const notice: Notice = [tenant, slotOf(id), incarnation];
    await this.#counters.add(redactedSlotsGroup(tenant), { [slotOf(id)]: 1 });
    await this.#counters.add(noticesOf(Date.now()), { [JSON.stringify(notice)]: 1 }, 3 * MINUTE_MS);
    this.#take([notice]);
  }

  /** Learns of a tenant's redactions from before this process started, if it has not done so in the last minute. */
  async catchUp(tenant: string): Promise<void> {
    this.#listen();
    const known = this.#tenants.get(tenant);
    if (known && Date.now() - known.readAt < MINUTE_MS) return;
    const slots = Object.keys(await this.#counters.read(redactedSlotsGroup(tenant)));
    const heardMeanwhile = this.#tenants.get(tenant)?.slots ?? [];
    this.#tenants.set(tenant, { slots: new Set([...slots, ...heardMeanwhile]), readAt: Date.now() });
  }

  /** Answers from memory. It is also true if `catchUp` has never succeeded for this tenant. */
  mayConcern(tenant: string, id: string | undefined): boolean {
    const known = this.#tenants.get(tenant);
    return !known?.readAt || known.slots.has(slotOf(id));
  }

  #listen(): void {
    if (this.#timer) return;
    this.#heardAt = Date.now();
    this.#pollLater();
  }

  #pollLater(): void {
    this.#timer = setTimeout(() => void this.#poll(), POLL_MS).unref();
  }

  async #poll(): Promise<void> {
    const now = Date.now();
    // Notices may have been missed. This also ends the polling of a store that was closed.
    if (now - this.#heardAt > MINUTE_MS) {
      this.#cache.clear();
      this.#timer = undefined;
      return;
    }
    try {
      const groups = await Promise.all(
        [now, now - MINUTE_MS].map((time) => this.#counters.read(noticesOf(time))),
      );
      this.#take(groups.flatMap((group) => Object.keys(group).map((text) => JSON.parse(text) as Notice)));
      this.#heardAt = now;
    } catch {
      // The store is away, which requests report. The notices are there when it is back.
    }
    this.#pollLater();
  }

  #take(notices: readonly Notice[]): void {
    if (notices.length === 0) return;
    this.#cache.forgetIncarnations(new Set(notices.map(([, , incarnation]) => incarnation)));
    for (const [tenant, slot] of notices) this.#note(tenant, slot);
  }

  #note(tenant: string, slot: string): void {
    const known = this.#tenants.get(tenant) ?? { slots: new Set(), readAt: 0 };
    this.#tenants.set(tenant, { ...known, slots: known.slots.add(slot) });
  }
}
