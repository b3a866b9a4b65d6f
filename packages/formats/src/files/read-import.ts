import { setImmediate } from "node:timers/promises";
import type { Entry, FormatName } from "@turnfold/protocol";
import { formatNamed } from "../format-named.ts";
import type { PiSession } from "../pi/session-reader.ts";
import { FileReader, validateItem } from "./file-reader.ts";
import type { SavedFile } from "./read-messages-file.ts";
import { isSavedMessage } from "./sources/source.ts";

/** Reading pauses after this much work, a few milliseconds' worth, so that a large import stalls no other request. */
const CHARACTERS_BETWEEN_PAUSES = 200_000;
const RECORD_OVERHEAD_CHARACTERS = 300;

/** A file as the entries of a session. A file that is not Pi's has only `cwd` in its `header`. */
export interface ImportedFile extends PiSession, Pick<SavedFile, "system" | "tools" | "model"> {
  format: FormatName;
}

/**
 * Reads a saved conversation that comes in pieces. Messages get the time `now` if the file gives none.
 * Throws `invalid_request`, naming the line or the field.
 */
export async function readImport(
  chunks: AsyncIterable<string> | Iterable<string>,
  now: number = Date.now(),
): Promise<ImportedFile> {
  let work = 0;
  const isPauseDue = (characters: number): boolean => {
    work += characters + RECORD_OVERHEAD_CHARACTERS;
    if (work < CHARACTERS_BETWEEN_PAUSES) return false;
    work = 0;
    return true;
  };

  const reader = new FileReader();
  let partial = "";
  for await (const chunk of typeof chunks === "string" ? [chunks] : chunks) {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", start)) {
      const line = partial + chunk.slice(start, end);
      [partial, start] = ["", end + 1];
      reader.addLine(line);
      if (isPauseDue(line.length)) await setImmediate();
    }
    partial += chunk.slice(start);
  }
  reader.addLine(partial);
  const saved = reader.finish();
  if ("entries" in saved) return { ...saved, format: "pi" };

  const { format, history, system, tools, model, cwd } = saved;
  for (const item of history) {
    validateItem(item, formatNamed(format));
    if (isPauseDue(0)) await setImmediate();
  }
  return { header: { cwd }, entries: entriesOf(saved, now), format, system, tools, model };
}

function entriesOf({ history }: SavedFile, now: number): Entry[] {
  const entries: Entry[] = [];
  let time = history.find(({ at }) => at !== undefined)?.at ?? now;
  const nextId = (): string => `m${entries.length}`;
  const add = (type: string, fields: object): void => {
    const parentId = entries.at(-1)?.id ?? null;
    entries.push({ type, id: nextId(), parentId, timestamp: new Date(time).toISOString(), ...fields });
  };
  for (const item of history) {
    time = item.at ?? time;
    if (isSavedMessage(item)) add("message", { message: item.message });
    else {
      add("compaction", { summary: item.summary, firstKeptEntryId: nextId(), tokensBefore: 0 });
      for (const { message } of item.restated) add("message", { message });
    }
  }
  return entries;
}
