import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout } from "node:timers/promises";
import { TurnfoldError } from "@turnfold/protocol";
import { HEAP_BYTES } from "./memory.ts";

/** Anything smaller is not counted, and so is never refused. */
export const LARGE_BYTES = 2 * 1024 * 1024;
const POLL_MS = 25;

/** Memory that work of one kind shares, so that much of it at once cannot fill the heap. */
export class MemoryShare {
  readonly #bytes: number;
  readonly #waitMs: number;
  readonly #holders = new Set<MemoryClaim>();

  constructor(bytes: number, waitMs = 0) {
    this.#bytes = bytes;
    this.#waitMs = waitMs;
  }

  claim(tenant: string): MemoryClaim {
    return new MemoryClaim(tenant, this.#bytes, this.#waitMs, this.#holders);
  }
}

/** What one request or job holds of a share, until it is disposed. */
export class MemoryClaim {
  readonly #tenant: string;
  readonly #share: number;
  readonly #waitMs: number;
  readonly #holders: Set<MemoryClaim>;
  #bytes = 0;
  #mostRead = 0;
  #isWaiting = false;
  #hasEnded = false;

  constructor(tenant: string, share: number, waitMs: number, holders: Set<MemoryClaim>) {
    this.#tenant = tenant;
    this.#share = share;
    this.#waitMs = waitMs;
    this.#holders = holders;
  }

  /** Throws `rate_limited` if there is no room. */
  grow(bytes: number): void {
    if (!this.#hasRoomFor(bytes)) {
      const message = "Other large requests hold the memory that this one needs. Try again";
      throw new TurnfoldError("rate_limited", message, { retryAfterMs: 1000 });
    }
    this.#bytes += bytes;
    if (!this.#hasEnded) this.#holders.add(this);
  }

  growTo(bytes: number): void {
    if (bytes > this.#bytes) this.grow(bytes - this.#bytes);
  }

  /** For reads, each of which takes the place of the one before. It waits a while for room. */
  async reach(bytes: number): Promise<void> {
    if (bytes <= Math.max(LARGE_BYTES, this.#mostRead)) return;
    const until = Date.now() + this.#waitMs;
    while (!this.#hasRoomFor(bytes - this.#mostRead) && Date.now() < until) {
      this.#isWaiting = true;
      await setTimeout(POLL_MS);
      this.#isWaiting = false;
    }
    this.grow(Math.max(0, bytes - this.#mostRead));
    this.#mostRead = Math.max(bytes, this.#mostRead);
  }

  /** Makes this the claim that the reads in `work` count against. */
  run<Result>(work: () => Result): Result {
    return current.run(this, work);
  }

  [Symbol.dispose](): void {
    this.#hasEnded = true;
    this.#holders.delete(this);
  }

  #hasRoomFor(bytes: number): boolean {
    const others = [...this.#holders].filter((holder) => holder !== this);
    const wanted = this.#bytes + bytes;
    const byTenant = new Map<string, number>();
    for (const holder of others)
      byTenant.set(holder.#tenant, (byTenant.get(holder.#tenant) ?? 0) + holder.#bytes);
    const held = byTenant.values().reduce((sum, own) => sum + own, 0);
    if (held + wanted <= this.#share) return true;
    // One claim may pass the share. Otherwise a large input could never be served, and waiting would not end.
    if (held <= this.#share && others.every((holder) => holder.#isWaiting)) return true;
    // However much one tenant holds, half a share is left for the rest.
    return !byTenant.has(this.#tenant) && held - Math.max(...byTenant.values()) + wanted <= this.#share / 2;
  }
}

const current = new AsyncLocalStorage<MemoryClaim>();

/** None in a program that embeds the engine, which shares its process with no other tenant. */
export const currentClaim = (): MemoryClaim | undefined => current.getStore();

/** A request's data is copied several times on its way. */
export const REQUEST_MEMORY: MemoryShare = new MemoryShare(HEAP_BYTES / 8, 20_000);
/** Apart from the requests', since a request may hold its share while it waits for a job. */
export const JOB_MEMORY: MemoryShare = new MemoryShare(HEAP_BYTES / 8, 60_000);

/** For the page that each follower of a log is reading. */
export const FOLLOWER_MEMORY: MemoryShare = new MemoryShare(HEAP_BYTES / 32, Infinity);
