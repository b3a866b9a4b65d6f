import { type FormatName, type Message, parseOrRefuse, TurnfoldError } from "@turnfold/protocol";
import { z } from "zod";
import { isObject, type JsonObject } from "../content/json.ts";
import { formatNamed } from "../format-named.ts";
import { type PiSession, PiSessionReader } from "../pi/session-reader.ts";
import { detectFormat, type PlacedMessage } from "./detect-format.ts";
import { asRecord, refusal } from "./json-lines.ts";
import { type FileRecord, splitRecords } from "./split-records.ts";

export interface PiSessionFile extends PiSession {
  kind: "pi-session";
  format: "pi";
}

export interface MessagesFile {
  kind: "messages";
  format: FormatName;
  messages: Message[];
  /** The object around the messages, if there is one. The next three fields come from it. */
  envelope?: Record<string, unknown>;
  /** Its `system`, or its `instructions`. */
  system?: string | unknown[];
  tools?: unknown[];
  model?: string;
  /** Writes `messages` as a file with the same shape, envelope and indentation as this one. */
  write(messages: readonly Message[]): string;
}

export type ConversationFile = PiSessionFile | MessagesFile;

const systemSchema = z.union([z.string(), z.array(z.unknown())]).nullish();
const envelopeSchema = z.object({
  system: systemSchema,
  instructions: systemSchema,
  tools: z.array(z.unknown()).nullish(),
  model: z.string().nullish(),
});

/**
 * Reads a saved conversation: a Pi session file, a JSON array of messages, a request body with `messages` or
 * `input`, or one message a line. Without `formatName`, the format is told from the messages.
 * Throws `invalid_request`, naming the line or the field.
 */
export function readConversationFile(text: string, formatName?: FormatName): ConversationFile {
  const records = splitRecords(text);
  const first = records[0]?.value;
  if (records.length === 0) throw new TurnfoldError("invalid_request", "The file is empty");
  if (startsPiSession(first)) return readSession(records, formatName);
  const indent = /^\s*[[{]\r?\n([ \t]+)/.exec(text)?.[1];
  const print = (value: unknown): string => `${JSON.stringify(value, undefined, indent)}\n`;
  if (records.length === 1 && Array.isArray(first)) {
    const items = listed(first, "messages");
    return startsPiSession(first[0])
      ? readSession(items, formatName)
      : { ...readMessages(items, formatName), write: print };
  }
  if (records.length === 1 && isObject(first) && first.role === undefined && first.type === undefined) {
    return readEnvelope(first, formatName, print);
  }
  const conversation = records.find(
    ({ value }) => Array.isArray(value) || (isObject(value) && Array.isArray(value.messages)),
  );
  if (conversation)
    throw refusal(
      conversation.place,
      "holds a whole conversation, and is not alone; save each in a file of its own",
    );
  return { ...readMessages(records, formatName), write: (messages) => messages.map(print).join("") };
}

/** A file that starts with an entry also counts as Pi's, so that the error can say that its header is missing. */
function startsPiSession(value: unknown): boolean {
  return isObject(value) && (value.type === "session" || (value.role === undefined && "parentId" in value));
}

function listed(values: unknown[], name: string): FileRecord[] {
  return values.map((value, index) => ({ value, place: `${name}[${index}]` }));
}

function readSession(records: FileRecord[], formatName: FormatName = "pi"): PiSessionFile {
  if (formatName !== "pi")
    throw new TurnfoldError("invalid_request", `The file is a Pi session, but --format is ${formatName}`);
  const reader = new PiSessionReader();
  for (const { value, place } of records) reader.add(asRecord(value, place), place);
  return { kind: "pi-session", format: "pi", ...reader.finish() };
}

function readEnvelope(
  envelope: JsonObject,
  formatName: FormatName | undefined,
  print: (value: unknown) => string,
): MessagesFile {
  const keys = ["messages", "input"].filter((name) => Array.isArray(envelope[name]));
  if (keys.length > 1 && !formatName) {
    throw new TurnfoldError(
      "invalid_request",
      'The file has both "messages" and "input"; choose with --format',
    );
  }
  const key = formatName === "openai-responses" ? keys.at(-1) : keys[0];
  if (!key)
    throw new TurnfoldError("invalid_request", 'The file is an object with no "messages" or "input" list');
  const { system, instructions, tools, model } = parseOrRefuse(
    envelopeSchema,
    asRecord(envelope, "The file"),
  );
  const ofPlainText = key === "input" ? "openai-responses" : system ? "anthropic" : undefined;
  return {
    ...readMessages(listed(envelope[key] as unknown[], key), formatName, ofPlainText),
    envelope,
    system: system ?? instructions ?? undefined,
    tools: tools ?? undefined,
    model: model ?? undefined,
    write: (messages) => print({ ...envelope, [key]: messages }),
  };
}

function readMessages(
  records: FileRecord[],
  formatName: FormatName | undefined,
  ofPlainText: FormatName = "openai-chat",
): Pick<MessagesFile, "kind" | "format" | "messages"> {
  if (records.length === 0) throw new TurnfoldError("invalid_request", "The file holds no messages");
  const placed = records.map(({ value, place }): PlacedMessage => ({
    message: asRecord(value, place),
    place,
  }));
  const format = formatNamed(formatName ?? detectFormat(placed) ?? ofPlainText);
  for (const { message, place } of placed)
    format.validate(message, place.startsWith("line") ? `${place}: message` : place);
  return { kind: "messages", format: format.name, messages: placed.map(({ message }) => message) };
}
