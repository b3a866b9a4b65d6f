import type { CallUsage } from "./model/completion.ts";

export interface Reservation {
  /** Puts what the call cost in the place of what was reserved. `usage` says how it divides. It never rejects. */
  settle(spentTokens: number, usage?: CallUsage): Promise<void>;
}

/** The tokens that may still be spent. Both methods reject if too few are left. */
export interface TokenBudget {
  assertLeft(tokens: number): Promise<void>;
  /** Sets aside the most that a call can cost. */
  reserve(tokens: number): Promise<Reservation>;
}
