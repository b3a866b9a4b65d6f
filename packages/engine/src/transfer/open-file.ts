import { piecesOf } from "@turnfold/slices";
import { HEADER_TYPE } from "./log-file.ts";

/** Enough to hold a log's header, wherever its `type` comes. */
const OPENING_CHARACTERS = 2000;
/** The file's first object is the header. If something is wrapped around it, the log's reader says so. */
const LOG_OPENING = new RegExp(String.raw`^[^{]*\{[^{]*"type"\s*:\s*"${HEADER_TYPE}"`);

export interface OpenedFile extends AsyncDisposable {
  isLog: boolean;
  /** From the file's start. */
  chunks: AsyncIterable<string>;
}

/** Reads as much of an upload as it takes to tell an exported log from a saved conversation. */
export async function openFile(given: AsyncIterable<string> | Iterable<string>): Promise<OpenedFile> {
  const rest = inPieces(typeof given === "string" ? [given] : given);
  let opening = "";
  while (opening.length < OPENING_CHARACTERS) {
    const next = await rest.next();
    if (next.done) break;
    opening += next.value;
  }
  return {
    isLog: LOG_OPENING.test(opening.slice(0, OPENING_CHARACTERS)),
    chunks: (async function* () {
      yield opening;
      yield* rest;
    })(),
    [Symbol.asyncDispose]: async () => rest[Symbol.asyncDispose](),
  };
}

/** A caller may give a whole file as one string. */
async function* inPieces(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string, void> {
  for await (const chunk of chunks) yield* piecesOf(chunk);
}
