import type { Format } from "@turnfold/core";
import { type FormatName, TurnfoldError } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import type { Steps } from "@turnfold/slices";
import { type PiSession, PiSessionReader } from "../pi/session-reader.ts";
import { inFormat } from "./read-message-list.ts";
import { readMessagesFile, type SavedFile } from "./read-messages-file.ts";
import { isSavedMessage, type SavedItem } from "./sources/source.ts";
import { asRecord, type FileValue, listed, RecordSplitter } from "./split-records.ts";

/** Takes a saved conversation line by line. A Pi session is checked as it comes, and any other file at its end. */
export class FileReader {
  readonly #splitter: RecordSplitter;
  readonly #values: FileValue[] = [];
  readonly #formatName: FormatName | undefined;
  #pi: PiSessionReader | undefined;

  /** A record of over `wholeCharacters` is parsed in steps. */
  constructor({
    formatName,
    wholeCharacters,
  }: {
    formatName?: FormatName | undefined;
    wholeCharacters?: number;
  }) {
    this.#formatName = formatName;
    this.#splitter = new RecordSplitter(wholeCharacters);
  }

  *addLine(line: string): Steps<void> {
    const value = yield* this.#splitter.addLine(line);
    if (value) yield* this.#add(value);
  }

  /** Those of a Pi session that have not been taken yet. */
  takePiEntries(): PiSession | undefined {
    return this.#pi?.take();
  }

  *finish(): Steps<PiSession | SavedFile> {
    yield* this.#splitter.finish();
    if (this.#pi) return this.#pi.take();
    if (this.#values.length === 0) throw new TurnfoldError("invalid_request", "The file is empty");
    return readMessagesFile(this.#values, this.#formatName);
  }

  *#add({ value, place }: FileValue): Steps<void> {
    const isFirst = !this.#pi && this.#values.length === 0;
    if (isFirst && Array.isArray(value) && startsPiSession(value[0])) {
      for (const entry of listed(value, "messages")) yield* this.#add(entry);
      return;
    }
    if (isFirst && startsPiSession(value)) {
      inFormat({ format: "pi" }, "a Pi session", this.#formatName);
      this.#pi = new PiSessionReader();
    }
    if (this.#pi) this.#pi.add(asRecord(value, place), place);
    else this.#values.push({ value, place });
    yield;
  }
}

/** A file that starts with an entry also counts as Pi's, so that the error can say that its header is missing. */
function startsPiSession(value: unknown): boolean {
  return isObject(value) && (value.type === "session" || (value.role === undefined && "parentId" in value));
}

export function validateItem(item: SavedItem, format: Format): void {
  for (const { message, place } of isSavedMessage(item) ? [item] : item.restated)
    format.validate(message, place.startsWith("line") ? `${place}: message` : place);
}
