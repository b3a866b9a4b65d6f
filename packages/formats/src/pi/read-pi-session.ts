import { setImmediate } from "node:timers/promises";
import { LineSplitter, parseLine } from "../files/json-lines.ts";
import { type PiSession, PiSessionReader } from "./session-reader.ts";

/** Reading pauses after this much work, a few milliseconds' worth, so that a large import stalls no other request. */
const CHARACTERS_BETWEEN_PAUSES = 200_000;
const LINE_OVERHEAD_CHARACTERS = 300;

/** Reads a Pi session file of version 1 to 3 as version 3. Throws `invalid_request`, naming the line. */
export async function readPiSession(chunks: AsyncIterable<string> | Iterable<string>): Promise<PiSession> {
  const reader = new PiSessionReader();
  const lines = new LineSplitter();
  let lineNumber = 0;
  let work = 0;
  const read = (line: string): void => {
    const place = `line ${++lineNumber}`;
    const record = parseLine(line, place);
    if (record) reader.add(record, place);
  };
  for await (const chunk of typeof chunks === "string" ? [chunks] : chunks) {
    for (const line of lines.add(chunk)) {
      read(line);
      work += line.length + LINE_OVERHEAD_CHARACTERS;
      if (work < CHARACTERS_BETWEEN_PAUSES) continue;
      work = 0;
      await setImmediate();
    }
  }
  read(lines.rest);
  return reader.finish();
}
