import { addTallies, type Tally } from "./tally.ts";

/** Enough for the retries that a session's threads can have under way at once. */
const RECENT_CALLS = 8;

/** What tells a repeated report from a new call. */
export interface CallIdentity {
  /** Input and output. */
  tokens: [number, number];
  /** The log position of the thread's newest reply. */
  reply: number;
  contextVersion?: number;
  /** When it was made, if its reply says so. */
  at?: number;
}

export interface Spending {
  tally: Tally;
  recentCalls: CallIdentity[];
}

export const NO_SPENDING: Spending = { tally: {}, recentCalls: [] };

export function spendingAfter(
  spending: Spending,
  { tally, call }: { tally: Tally; call?: CallIdentity },
): Spending {
  const { recentCalls } = spending;
  return {
    tally: addTallies(spending.tally, tally),
    recentCalls: call ? [...recentCalls, call].slice(-RECENT_CALLS) : recentCalls,
  };
}

export function isCounted({ recentCalls }: Spending, call: CallIdentity): boolean {
  return recentCalls.some((known) => {
    const mark = (["contextVersion", "at"] as const).find(
      (name) => known[name] !== undefined && call[name] !== undefined,
    );
    return String(known.tokens) === String(call.tokens) && known[mark ?? "reply"] === call[mark ?? "reply"];
  });
}
