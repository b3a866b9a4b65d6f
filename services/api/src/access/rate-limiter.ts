import type { Counters, Limits } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";

const MINUTE_MS = 60_000;
const FLUSH_MS = 200;

/** What each limit counts. The names of the counters' groups begin with it. */
const COUNTED = { requestsPerMinute: "requests", dashboardReadsPerMinute: "dashboard reads" };
export type RateLimit = keyof typeof COUNTED;

interface Tally {
  /** The total of all processes at this one's last flush, plus what it has admitted since. */
  seen: number;
  unflushed: number;
}

export interface RateLimiter {
  /** Counts a request, or throws `rate_limited`. Never waits for the store. */
  admit(tenant: string, limits: Limits, limit: RateLimit): void;
  close(): Promise<void>;
}

/** Counts each tenant's requests by clock minute. Processes share their counts in batches, so they may overshoot. */
export function createRateLimiter(counters: Counters): RateLimiter {
  let minute = 0;
  /** By their group among the counters. */
  let tallies = new Map<string, Tally>();
  let flushing: Promise<unknown> | undefined;

  async function share(group: string, tally: Tally): Promise<void> {
    const requests = tally.unflushed;
    const totals = await counters.add(group, { requests }, 2 * MINUTE_MS);
    tally.unflushed -= requests;
    tally.seen = (totals.requests ?? 0) + tally.unflushed;
  }

  /** A count that the store did not take stays unflushed for the next round. The requests report the outage. */
  function flush(): void {
    flushing ??= Promise.allSettled(
      [...tallies].filter(([, tally]) => tally.unflushed > 0).map(([group, tally]) => share(group, tally)),
    ).then(() => (flushing = undefined));
  }
  const timer = setInterval(flush, FLUSH_MS).unref();

  return {
    admit(tenant, limits, limit) {
      const now = Date.now();
      const currentMinute = Math.floor(now / MINUTE_MS);
      if (currentMinute !== minute) [minute, tallies] = [currentMinute, new Map()];
      const group = `${COUNTED[limit]}:${minute}:${tenant}`;
      let tally = tallies.get(group);
      if (!tally) tallies.set(group, (tally = { seen: 0, unflushed: 0 }));
      if (tally.seen >= limits[limit]) {
        throw new TurnfoldError(
          "rate_limited",
          `This tenant has used its ${limits[limit]} ${COUNTED[limit]} for this minute (limits.${limit}).`,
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
