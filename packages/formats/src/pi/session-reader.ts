import { type Entry, parseOrRefuse, TurnfoldError } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import { z } from "zod";
import { type JsonObject } from "../content/json.ts";
import { checkEntryFields, datedEntrySchema } from "../files/check-entry-fields.ts";
import { refusal } from "../files/refusal.ts";
import { piFormat } from "./format.ts";

export interface PiSession {
  header: Record<string, unknown>;
  entries: Entry[];
}

const CURRENT_VERSION = 3;

const headerSchema = z.object({ id: z.string(), version: z.int().positive().nullish() });

/** Takes a Pi file's records in order, migrates them to version 3, and refuses what would be misread. */
export class PiSessionReader {
  #header: JsonObject | undefined;
  #version = CURRENT_VERSION;
  #entries: Entry[] = [];
  readonly #ids = new Set<string>();

  add(record: JsonObject, place: string): void {
    try {
      if (this.#header) this.#addEntry(record);
      else this.#readHeader(record);
    } catch (error) {
      throw error instanceof TurnfoldError ? refusal(place, error.message) : error;
    }
  }

  /** The entries since the last call. */
  take(): PiSession {
    if (!this.#header) throw new TurnfoldError("invalid_request", "The session file is empty");
    const entries = this.#entries;
    this.#entries = [];
    return { header: this.#header, entries };
  }

  #readHeader(record: JsonObject): void {
    if (record.type !== "session")
      throw refusal("type", 'a Pi session file starts with a header of type "session"');
    this.#version = parseOrRefuse(headerSchema, record).version ?? 1;
    if (this.#version > CURRENT_VERSION) {
      throw refusal(
        "version",
        `${this.#version} is newer than the versions that can be read, 1 to ${CURRENT_VERSION}`,
      );
    }
    this.#header = { ...record, version: CURRENT_VERSION };
  }

  #addEntry(record: JsonObject): void {
    if (record.type === "session") throw refusal("type", "a second header; a file holds one session");
    if (this.#version < 2) this.#linkToPrevious(record);
    if (
      this.#version < 3 &&
      record.type === "message" &&
      isObject(record.message) &&
      record.message.role === "hookMessage"
    ) {
      record.message.role = "custom";
    }
    const { id, parentId } = parseOrRefuse(datedEntrySchema, record);
    if (this.#ids.has(id)) throw refusal("id", `an earlier entry also has the id ${JSON.stringify(id)}`);
    if (parentId !== null) this.#requireEarlier("parentId", parentId);
    this.#ids.add(id);
    this.#checkFields(record);
    this.#entries.push(record as Entry);
  }

  /** Version 1 is a plain list. Ids come from positions, so that reading a file twice gives the same ones. */
  #linkToPrevious(record: JsonObject): void {
    // The header is at position 0.
    const position = this.#ids.size + 1;
    record.id = idAt(position);
    record.parentId = position > 1 ? idAt(position - 1) : null;
    const { firstKeptEntryIndex: kept } = record;
    if (record.type !== "compaction" || typeof kept !== "number") return;
    if (!Number.isInteger(kept) || kept < 0)
      throw refusal("firstKeptEntryIndex", "expected the position of an entry");
    // Pi keeps nothing when the index names no earlier entry.
    record.firstKeptEntryId = idAt(kept >= 1 && kept < position ? kept : position);
    delete record.firstKeptEntryIndex;
  }

  #checkFields(record: JsonObject): void {
    checkEntryFields(record as Entry, piFormat);
    if (record.type === "compaction")
      this.#requireEarlier("firstKeptEntryId", record.firstKeptEntryId as string);
    if (record.type === "context_edit") this.#requireEarlier("targetId", record.targetId as string);
  }

  #requireEarlier(field: string, id: string): void {
    if (!this.#ids.has(id))
      throw refusal(field, `no earlier entry has the id ${JSON.stringify(id.slice(0, 256))}`);
  }
}

function idAt(position: number): string {
  return position.toString(16).padStart(8, "0");
}
