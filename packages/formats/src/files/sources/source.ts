import type { FormatName, Message } from "@turnfold/protocol";
import type { JsonObject } from "../../content/json.ts";

/** One JSON object of a file. `place` is its line or index, for errors. */
export interface PlacedRecord {
  record: JsonObject;
  place: string;
}

export interface SavedMessage {
  message: Message;
  place: string;
  /** In milliseconds since 1970. */
  at?: number | undefined;
}

/** The program's own compaction. After it, the model saw only the summary and the `restated` messages. */
export interface SavedCompaction {
  summary: string;
  restated: SavedMessage[];
  at?: number | undefined;
}

export type SavedItem = SavedMessage | SavedCompaction;

/** A conversation as another program saved it, in one of our formats. */
export interface SavedConversation {
  format: FormatName;
  history: SavedItem[];
  system?: string | unknown[] | undefined;
  model?: string | undefined;
  /** The folder that the agent worked in. */
  cwd?: string | undefined;
}

/** A list of messages, which can be written again in its program's own shapes. */
export interface SavedList extends SavedConversation {
  toRecords(context: readonly Message[]): unknown[];
}

export const isSavedMessage = (item: SavedItem): item is SavedMessage => "message" in item;

/** Epoch times below this are in seconds. */
const LEAST_EPOCH_MS = 1e11;

export function timeOf(value: unknown): number | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const at = new Date(typeof value === "number" && value < LEAST_EPOCH_MS ? value * 1000 : value).getTime();
  return Number.isNaN(at) ? undefined : at;
}
