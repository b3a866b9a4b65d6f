import type { SpanMessage } from "@turnfold/core";
import { pairToolExchanges } from "../summary/tool-exchanges.ts";
import { gatherNames } from "./gather-names.ts";
import { groupNames } from "./group-names.ts";
import { jsonBytes } from "./json-bytes.ts";
import { latestErrors } from "./latest-errors.ts";
import { LEDGER_VERSION, MAX_BYTES, type Ledger } from "./ledger.ts";
import { unpackGroups } from "./name-group.ts";
import { passagesOf } from "./passages.ts";
import { fitUserMessages, userMessagesIn } from "./user-messages.ts";

export interface LedgerSources {
  previous?: Ledger | undefined;
  span: readonly SpanMessage[];
  /** Entries that were edited or left out since the previous ledger. What it holds of them is dropped. */
  withdrawnEntryIds: ReadonlySet<string>;
}

/** Reserved for the user's messages before names are added. They also get any room that the names leave. */
const USER_MESSAGE_BYTES = 8000;

/** The previous ledger, brought up to the end of the span. No earlier history is read. */
export function buildLedger({ previous, span, withdrawnEntryIds }: LedgerSources): Ledger {
  const standing = <Item extends { entryId: string }>(items: readonly Item[] = []): Item[] =>
    items.filter(({ entryId }) => !withdrawnEntryIds.has(entryId));
  const sent = span.filter(({ view }) => !view.unsent);
  const exchanges = pairToolExchanges(sent);
  const errors = latestErrors(standing(previous?.errors), exchanges);
  const allMessages = [...standing(previous?.userMessages), ...userMessagesIn(sent)];
  const messagesWithin = (bytes: number): Ledger["userMessages"] =>
    fitUserMessages(allMessages, bytes, { costOf: (message) => jsonBytes(message) + 1, shortCost: 500 });

  const ledger: Ledger = { version: LEDGER_VERSION, userMessages: [], sources: [], errors };
  const candidates = gatherNames(
    standing(unpackGroups(previous?.sources ?? [])),
    passagesOf(sent, exchanges),
  );
  ledger.sources = groupNames(
    candidates,
    MAX_BYTES - jsonBytes([ledger, messagesWithin(USER_MESSAGE_BYTES)]),
  );
  ledger.userMessages = messagesWithin(MAX_BYTES - jsonBytes(ledger));
  return ledger;
}
