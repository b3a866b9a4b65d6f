import type { Database } from "./connection/database.ts";
import { dropExpiredCounters } from "./counters.ts";
import { eraseLeftovers } from "./log/erase-logs.ts";

const PAUSE_MS = 10_000;

/** Answers a function that starts the clearing up, unless that is under way or has just ended. */
export function createHousekeeping(database: Database, onError: (error: unknown) => void): () => void {
  let nextAt = 0;
  return () => {
    if (performance.now() < nextAt) return;
    nextAt = Infinity;
    void eraseLeftovers(database)
      .then(() => dropExpiredCounters(database))
      .catch(onError)
      .finally(() => (nextAt = performance.now() + PAUSE_MS));
  };
}
