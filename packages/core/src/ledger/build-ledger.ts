import { proseOf } from "../entries/view-text.ts";
import type { SpanMessage } from "../summary/span.ts";
import { LEDGER_VERSION, type Ledger } from "./ledger.ts";

export interface LedgerSources {
  previous?: Ledger | undefined;
  span: readonly SpanMessage[];
  withdrawnEntryIds: ReadonlySet<string>;
}

/** So far it holds the user's messages only. */
export function buildLedger({ previous, span, withdrawnEntryIds }: LedgerSources): Ledger {
  const earlier = previous?.userMessages.filter(({ entryId }) => !withdrawnEntryIds.has(entryId)) ?? [];
  const added = span
    .filter(({ view }) => view.role === "user")
    .map(({ entryId, view }) => ({ entryId, text: proseOf(view).slice(0, 500) }));
  const all = [...earlier, ...added];
  return {
    version: LEDGER_VERSION,
    userMessages: all.filter((_, index) => index < 5 || index >= all.length - 15),
    groups: [],
    errors: [],
  };
}
