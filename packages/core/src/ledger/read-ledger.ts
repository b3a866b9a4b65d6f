import { fieldsOf, isString, itemsOf } from "../summary/fields.ts";
import { LEDGER_VERSION, type Ledger, type LedgerError, type NameGroup, type UserMessage } from "./ledger.ts";

/** The ledger in a summary's `details`, which may come from any imported file. Malformed items are left out. */
export function readLedger(details: unknown): Ledger | undefined {
  const ledger = fieldsOf(fieldsOf(details).ledger);
  if (ledger.version !== LEDGER_VERSION) return undefined;
  return {
    version: LEDGER_VERSION,
    userMessages: itemsOf(ledger.userMessages).flatMap(readUserMessage),
    groups: itemsOf(ledger.groups).flatMap(readGroup),
    errors: itemsOf(ledger.errors).flatMap(readError),
  };
}

const isLine = (value: unknown): value is string =>
  isString(value) && value.length <= 1000 && !/[\n\r\u2028\u2029]/.test(value);
const isScore = (value: unknown): value is number =>
  Number.isInteger(value) && Math.abs(Number(value)) < 1000;

function readUserMessage(item: unknown): UserMessage[] {
  const { entryId, text } = fieldsOf(item);
  return isString(entryId) && isString(text) ? [{ entryId, text }] : [];
}

function readGroup(item: unknown): NameGroup[] {
  const { source, entryId, ...lists } = fieldsOf(item);
  const [names, scores] = [itemsOf(lists.names), itemsOf(lists.scores)];
  if (!isLine(source) || !isString(entryId) || names.length !== scores.length) return [];
  return names.every(isLine) && scores.every(isScore) ? [{ source, entryId, names, scores }] : [];
}

function readError(item: unknown): LedgerError[] {
  const { entryId, source, text } = fieldsOf(item);
  return isString(entryId) && isLine(source) && isLine(text) ? [{ entryId, source, text }] : [];
}
