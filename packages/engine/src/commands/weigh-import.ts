import { type MemoryClaim, MemoryShare } from "../memory-share.ts";
import { BYTES_PER_VALUE, HEAP_BYTES, tooLargeForMemory } from "../memory.ts";

/** A file is held whole, because its last record may decide how the first is read. */
const MOST_FILE_BYTES = HEAP_BYTES / 4;
/** A record is held twice while it is parsed, as text and as values. */
export const MOST_RECORD_BYTES: number = HEAP_BYTES / 8;
/** What an import keeps for each record: its place in the file, its entry and its event. */
const BYTES_PER_RECORD = 400;

export const IMPORT_MEMORY: MemoryShare = new MemoryShare(MOST_FILE_BYTES);

/** Passes a file's chunks on, and refuses it before it is parsed into more than there is room for. */
export async function* weighedChunks(
  chunks: AsyncIterable<string>,
  claim: MemoryClaim,
): AsyncGenerator<string> {
  const scale = new JsonScale();
  for await (const chunk of chunks) {
    const before = scale.bytes;
    scale.add(chunk);
    if (scale.bytes > MOST_FILE_BYTES)
      throw tooLargeForMemory("The file", MOST_FILE_BYTES, "Import a part of it");
    if (scale.largestRecordBytes > MOST_RECORD_BYTES)
      throw tooLargeForMemory(
        "A record of the file",
        MOST_RECORD_BYTES,
        "Put each message on a line of its own",
      );
    claim.grow(scale.bytes - before);
    yield chunk;
  }
}

/** Estimates the memory that JSON records take once parsed. */
export class JsonScale {
  bytes = 0;
  largestRecordBytes = 0;
  #recordStart = 0;
  #depth = 0;
  #inString = false;
  #isEscaped = false;

  add(text: string): void {
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (this.#isEscaped) this.#isEscaped = false;
      else if (character === '"') this.#inString = !this.#inString;
      else if (this.#inString) this.#isEscaped = character === "\\";
      else if (character === "," || character === "{" || character === "[" || character === "\n") {
        this.bytes += BYTES_PER_VALUE;
        if (character === "{" || character === "[") this.#depth++;
        if (character === "\n" && this.#depth <= 0) {
          this.bytes += BYTES_PER_RECORD;
          this.#recordStart = this.#measureRecordTo(this.bytes + at);
        }
      } else if (character === "}" || character === "]") this.#depth--;
    }
    this.#measureRecordTo((this.bytes += text.length));
  }

  #measureRecordTo(end: number): number {
    this.largestRecordBytes = Math.max(this.largestRecordBytes, end - this.#recordStart);
    return end;
  }
}
