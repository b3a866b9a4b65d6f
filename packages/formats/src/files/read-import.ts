import type { Entry, FormatName } from "@turnfold/protocol";
import { inSlices, mapInSlices, piecesOf, type Steps } from "@turnfold/slices";
import { formatNamed } from "../format-named.ts";
import { FileReader, validateItem } from "./file-reader.ts";
import type { SavedFile } from "./read-messages-file.ts";
import { isSavedMessage } from "./sources/source.ts";

const PAGE_CHARACTERS = 1024 * 1024;

/** Some of a file's entries, with what holds for all. A file that is not Pi's has only `cwd` in its `header`. */
export interface ImportedPage extends Pick<SavedFile, "system" | "tools" | "model"> {
  header: Record<string, unknown>;
  format: FormatName;
  entries: Entry[];
}

/**
 * Reads a saved conversation that comes in pieces. A Pi session is handed on as it comes. Any other file makes one
 * page, because its last record may decide how the first is read. Messages get the time `now` if the file gives none.
 * Throws `invalid_request`, naming the line or the field.
 */
export async function* readImport(
  chunks: AsyncIterable<string> | Iterable<string>,
  now: number = Date.now(),
): AsyncGenerator<ImportedPage> {
  const reader = new FileReader({});
  let partial = "";
  function* addText(text: string): Steps<void> {
    const [first, ...rest] = text.split("\n");
    partial += first;
    for (const line of rest) {
      yield* reader.addLine(partial);
      partial = line;
    }
  }

  let characters = 0;
  for await (const chunk of chunks) {
    for (const piece of piecesOf(chunk)) {
      await inSlices(addText(piece));
      if ((characters += piece.length) < PAGE_CHARACTERS) continue;
      characters = 0;
      const page = reader.takePiEntries();
      if (page) yield { ...page, format: "pi" };
    }
  }
  await inSlices(addText("\n"));
  const saved = await inSlices(reader.finish());
  if ("entries" in saved) return yield { ...saved, format: "pi" };

  const { format, history, system, tools, model, cwd } = saved;
  await mapInSlices(history, (item) => validateItem(item, formatNamed(format)));
  yield { header: { cwd }, entries: await inSlices(entriesOf(saved, now)), format, system, tools, model };
}

function* entriesOf({ history }: SavedFile, now: number): Steps<Entry[]> {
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
    yield;
  }
  return entries;
}
