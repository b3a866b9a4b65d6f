import { JsonScanner } from "@turnfold/slices";
import { type MemoryClaim, MemoryShare } from "../memory-share.ts";
import { BYTES_PER_VALUE, HEAP_BYTES, tooLargeForMemory } from "../memory.ts";

const MOST_HELD_BYTES = HEAP_BYTES / 4;
/** A record is held twice while it is parsed, as text and as values. */
export const MOST_RECORD_BYTES: number = HEAP_BYTES / 8;
/** What a record takes beside its values while it is held: its place in the file, and its entry. */
const BYTES_PER_HELD_RECORD = 300;
/** Its id is kept to the end of the file. */
const BYTES_PER_RECORD = 100;

export const IMPORT_MEMORY: MemoryShare = new MemoryShare(MOST_HELD_BYTES);

/** Estimates the memory that a JSON text takes once parsed. */
export class JsonScale extends JsonScanner {
  #characters = 0;

  override add(text: string): void {
    this.#characters += text.length;
    super.add(text);
  }

  get bytes(): number {
    return this.#characters + this.values * BYTES_PER_VALUE;
  }
}

/** Refuses a file before it is parsed into more than there is room for. */
export class ImportWeight {
  readonly #claim: MemoryClaim;
  #record = new JsonScale();
  #records = 0;
  #heldBytes = 0;

  constructor(claim: MemoryClaim) {
    this.#claim = claim;
  }

  async *weigh(chunks: AsyncIterable<string>): AsyncGenerator<string> {
    for await (const chunk of chunks) {
      for (const [index, piece] of chunk.split("\n").entries()) {
        if (index > 0 && this.#record.depth <= 0 && this.#record.values > 0) this.#endRecord();
        this.#record.add(piece);
      }
      if (this.#record.bytes > MOST_RECORD_BYTES)
        throw tooLargeForMemory(
          "A record of the file",
          MOST_RECORD_BYTES,
          "Put each message on a line of its own",
        );
      const bytes = this.#heldBytes + this.#record.bytes + this.#records * BYTES_PER_RECORD;
      if (bytes > MOST_HELD_BYTES)
        throw tooLargeForMemory("The file", MOST_HELD_BYTES, "Import a part of it");
      this.#claim.growTo(bytes);
      yield chunk;
    }
  }

  /** Call it when the records that have ended are stored and let go. */
  release(): void {
    this.#heldBytes = 0;
  }

  #endRecord(): void {
    this.#heldBytes += this.#record.bytes + BYTES_PER_HELD_RECORD;
    this.#records++;
    this.#record = new JsonScale();
  }
}
