import { clipText, isMessage, sizeOfJson } from "@turnfold/core";
import { clipStrings } from "@turnfold/formats";
import type { Message } from "@turnfold/protocol";
import { HEAP_BYTES, tooLargeForMemory } from "../memory.ts";
import type { SizedEntry } from "./session-cache.ts";

/** A context is held, and then written as one string, of which V8 allows about 512 MB. */
const WHOLE_BYTES = Math.min(HEAP_BYTES / 8, 400 * 2 ** 20);
const MOST_BYTES = HEAP_BYTES / 4;
const ABRIDGED_CHARACTERS = 8000;
const ABRIDGED_MARK = " [… abridged …] ";

/** For what is about to be served, or stored as a message's text, from a path that has abridged entries. */
export function assertWhole(value: unknown): void {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(assertWhole);
  if (typeof value === "string" && value.includes(ABRIDGED_MARK))
    throw tooLargeForMemory("The context", WHOLE_BYTES, "Compact the session");
}

/**
 * Bounds the memory of one path, which is read from its newest entry. A context's limit is in tokens, and an
 * image of 4 MB counts for few. So past the budget long strings are cut, which leaves enough to plan a cut and
 * to summarize, though not to serve.
 */
export class PathBudget {
  bytes = 0;

  admit(sized: SizedEntry): SizedEntry {
    const admitted = this.bytes + sized.size > WHOLE_BYTES ? abridged(sized) : sized;
    this.bytes += admitted.size;
    if (this.bytes > MOST_BYTES) throw tooLargeForMemory("The branch", MOST_BYTES, "Start a new session");
    return admitted;
  }
}

function abridged(sized: SizedEntry): SizedEntry {
  const { entry, role } = sized.logged;
  // A compaction copies the system messages.
  if (!isMessage(entry) || role === "system" || sized.size <= ABRIDGED_CHARACTERS) return sized;
  // The copy lets go of the whole string, which a slice would keep in memory.
  const clip = (text: string): string =>
    structuredClone(clipText(text, ABRIDGED_CHARACTERS, () => ABRIDGED_MARK));
  const short = { ...entry, message: clipStrings(entry.message, { clip }) as Message };
  return { logged: { ...sized.logged, entry: short }, size: sizeOfJson(short), isAbridged: true };
}
