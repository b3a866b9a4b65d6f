import type { Counters } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";

const MINUTE_MS = 60_000;
const FLUSH_MS = 200;

interface Tally {
  /** The total of all processes at this one's last flush, plus what it has admitted since. */
  seen: number;
  unflushed: number;
}

export interface RateLimiter {
  /** Counts a request, or throws `rate_limited`. Never waits for the store. */
  admit(tenant: string, requestsPerMinute: number): void;
  close(): Promise<void>;
}

/** Counts each tenant's requests by clock minute. Processes share their counts in batches, so they may overshoot. */
export function createRateLimiter(counters: Counters): RateLimiter {
  let minute = 0;
  let tallies = new Map<string, Tally>();
  let flushing: Promise<unknown> | undefined;

  async function share(tenant: string, tally: Tally): Promise<void> {
    const requests = tally.unflushed;
    const totals = await counters.add(`requests:${minute}:${tenant}`, { requests }, 2 * MINUTE_MS);
    tally.unflushed -= requests;
    tally.seen = (totals.requests ?? 0) + tally.unflushed;
  }

  /** A count that the store did not take stays unflushed for the next round. The requests report the outage. */
  function flush(): void {
    flushing ??= Promise.allSettled(
      [...tallies].filter(([, tally]) => tally.unflushed > 0).map(([tenant, tally]) => share(tenant, tally)),
    ).then(() => (flushing = undefined));
  }
  const timer = setInterval(flush, FLUSH_MS).unref();

  return {
    admit(tenant, requestsPerMinute) {
      const now = Date.now();
      const currentMinute = Math.floor(now / MINUTE_MS);
      if (currentMinute !== minute) [minute, tallies] = [currentMinute, new Map()];
      let tally = tallies.get(tenant);
      if (!tally) tallies.set(tenant, (tally = { seen: 0, unflushed: 0 }));
      if (tally.seen >= requestsPerMinute) {
        throw new TurnfoldError(
          "rate_limited",
          `This tenant has used its ${requestsPerMinute} requests for this minute (limits.requestsPerMinute).`,
          { retryAfterMs: MINUTE_MS - (now % MINUTE_MS) },
        );
      }
      tally.seen += 1;
      tally.unflushed += 1;
    },
    async close() {
      clearInterval(timer);
      await flushing;
    },
  };
}
