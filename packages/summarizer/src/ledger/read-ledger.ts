import { fieldsOf, isString, itemsOf } from "../summary/fields.ts";
import { takeWithin } from "../summary/take-within.ts";
import { jsonBytes } from "./json-bytes.ts";
import { LEDGER_VERSION, MAX_BYTES, type Ledger, type LedgerError, type UserMessage } from "./ledger.ts";
import type { PackedGroup, PackedSource } from "./name-group.ts";
import { clipUserMessage } from "./user-messages.ts";

/** The ledger in a summary's `details`, which may come from any imported file. Malformed items are left out. */
export function readLedger(details: unknown): Ledger | undefined {
  const ledger = fieldsOf(fieldsOf(details).ledger);
  if (ledger.version !== LEDGER_VERSION) return undefined;
  return {
    version: LEDGER_VERSION,
    userMessages: withinBounds(itemsOf(ledger.userMessages).flatMap(readUserMessage)),
    sources: withinBounds(itemsOf(ledger.sources).flatMap(readSource)),
    errors: withinBounds(itemsOf(ledger.errors).flatMap(readError)),
  };
}

const withinBounds = <Item>(items: Item[]): Item[] => takeWithin(items, MAX_BYTES, jsonBytes);

const isLine = (value: unknown, maxCharacters = 2000): value is string =>
  isString(value) && value.length <= maxCharacters && /^.+$/.test(value);

function readUserMessage(item: unknown): UserMessage[] {
  const { entryId, text, clipped } = fieldsOf(item);
  if (!isLine(entryId) || !isString(text)) return [];
  return [clipUserMessage({ entryId, text, ...(clipped === true && { clipped }) })];
}

function readSource(item: unknown): PackedSource[] {
  const { source, groups } = fieldsOf(item);
  return isLine(source) ? [{ source, groups: itemsOf(groups).flatMap(readGroup) }] : [];
}

function readGroup(item: unknown): PackedGroup[] {
  const [entryId, names, scores] = itemsOf(item);
  return isLine(entryId) && isLine(names, MAX_BYTES) && isLine(scores, MAX_BYTES)
    ? [[entryId, names, scores]]
    : [];
}

function readError(item: unknown): LedgerError[] {
  const { entryId, source, text } = fieldsOf(item);
  return isLine(entryId) && isLine(source) && isLine(text) ? [{ entryId, source, text }] : [];
}
