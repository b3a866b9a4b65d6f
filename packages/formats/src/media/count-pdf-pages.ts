import { inflateSync } from "node:zlib";

const PAGE = /\/Type\s{0,20}\/Page(?![A-Za-z])/g;
const PAGE_TREE = /\/Type\s{0,20}\/Pages(?![A-Za-z])/g;
const OBJECT_STREAM = /\/Type\s{0,20}\/ObjStm/g;
/** A small file may inflate to any size, and hold any number of streams and tree nodes. */
const MOST_INFLATED_BYTES = 16 * 1024 * 1024;
const MOST_MATCHES = 2000;
const MOST_DICTIONARY_CHARACTERS = 1000;

/**
 * Counts page objects, also inside compressed object streams. The PDF libraries are asynchronous and parse the
 * whole file, and a count must be made within one decision. An encrypted file may show only one page.
 */
export function countPdfPages(bytes: Buffer): number {
  const raw = bytes.toString("latin1");
  const texts = [raw, ...objectStreams(bytes, raw)];
  const objects = texts.reduce((sum, text) => sum + (text.match(PAGE)?.length ?? 0), 0);
  // A file that was edited still holds the pages' earlier versions, and its page tree has the true number.
  const stated = Math.max(0, ...texts.map(statedCount));
  return Math.max(1, Math.min(objects, stated || Infinity));
}

function statedCount(text: string): number {
  const counts = text
    .matchAll(PAGE_TREE)
    .take(MOST_MATCHES)
    .map(({ index }) => {
      const before = text
        .slice(Math.max(0, index - MOST_DICTIONARY_CHARACTERS), index)
        .split("<<")
        .at(-1);
      const [after] = text.slice(index, index + MOST_DICTIONARY_CHARACTERS).split(">>");
      // If a long list of children hides the count, the other nodes' counts say nothing of the whole.
      return Number(/\/Count\s{1,20}(\d{1,9})/.exec(`${before} ${after}`)?.[1] ?? Infinity);
    });
  return Math.max(0, ...counts);
}

function objectStreams(bytes: Buffer, raw: string): string[] {
  const texts: string[] = [];
  let room = MOST_INFLATED_BYTES;
  for (const { index } of raw.matchAll(OBJECT_STREAM).take(MOST_MATCHES)) {
    const opening = /stream\r?\n/.exec(raw.slice(index, index + MOST_DICTIONARY_CHARACTERS));
    if (!opening) continue;
    try {
      const inflated = inflateSync(bytes.subarray(index + opening.index + opening[0].length), {
        maxOutputLength: room,
      });
      texts.push(inflated.toString("latin1"));
      room -= inflated.length;
    } catch {
      // The rest are encrypted or too large as well.
      break;
    }
  }
  return texts;
}
