import { type FormatName, type Message, TurnfoldError } from "@turnfold/protocol";
import { detectFormat } from "./detect-format.ts";
import { refusal, unreadKind } from "./refusal.ts";
import { refuseUnreadKinds } from "./refuse-unread-kinds.ts";
import { isLangChainDump, readLangChain } from "./sources/langchain.ts";
import { type PlacedRecord, type SavedList, timeOf } from "./sources/source.ts";
import { areUiMessages, readUiMessages } from "./sources/ui-messages.ts";

/** Reads a list of a framework's messages, or of a provider's. `ofPlainText` serves when nothing tells which. */
export function readMessageList(
  records: readonly PlacedRecord[],
  formatName: FormatName | undefined,
  ofPlainText: FormatName = "openai-chat",
): SavedList {
  if (isLangChainDump(records)) return inFormat(readLangChain(records), "a LangChain dump", formatName);
  if (areUiMessages(records)) return inFormat(readUiMessages(records), "a list of UIMessages", formatName);
  refuseUnreadKinds(records.map(({ record }) => record));
  const conversation = records.find(({ record }) => Array.isArray(record.messages));
  if (conversation) throw notAlone(conversation.place);

  const history = records.map(({ record, place }) => ({
    message: record,
    place,
    at: timeOf(record.timestamp ?? record.createdAt ?? record.created_at),
  }));
  const format = formatName ?? detectFormat(history);
  const [first] = records;
  if (!format && first && records.every(({ record }) => record.role === undefined))
    throw unreadKind(`is JSON of an unknown kind: ${first.place} has no "role"`);
  return { format: format ?? ofPlainText, history, toRecords: (context: readonly Message[]) => [...context] };
}

export const notAlone = (place: string): TurnfoldError =>
  refusal(place, "holds a whole conversation, and is not alone; save each in a file of its own");

/** Refuses a `--format` that contradicts what the file plainly is. */
export function inFormat<Read extends { format: FormatName }>(
  read: Read,
  kind: string,
  formatName: FormatName = read.format,
): Read {
  if (formatName === read.format) return read;
  throw new TurnfoldError("invalid_request", `The file is ${kind}, but --format is ${formatName}`);
}
