// The recall tool as a model sees it, in the adapters and over MCP.
import type { EntryText, RecallResult } from "./responses.ts";

/** Small enough that what is recalled does not itself force a compaction. */
const PAGE_CHARACTERS = 6000;
const MOST_HITS = 8;

export interface RecallInput {
  query?: string | null;
  entryId?: string | null;
  offset?: number | null;
}

export interface RecallDefinition {
  name: string;
  description: string;
  /** JSON Schema. */
  parameters: {
    type: "object";
    properties: Record<string, { type: "string" | "integer"; description: string }>;
    required: string[];
  };
}

export const RECALL_DEFINITION: RecallDefinition = {
  name: "recall",
  description:
    "Looks up earlier parts of this conversation, including those that were summarized or shortened. " +
    "Search with query, or read one message in full with entryId.",
  parameters: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words or exact names to search for." },
      entryId: {
        type: "string",
        description: "An entry named by a search, the summary or a shortened message.",
      },
      offset: { type: "integer", description: "Where to continue reading a long entry." },
    },
    required: [],
  },
};

/** The messages that one agent may recall. */
export interface RecallSource {
  search(query: { q: string; limit: number }): Promise<RecallResult>;
  read(entryId: string, page: { offset: number; limit: number }): Promise<EntryText>;
}

export async function answerRecall(
  source: RecallSource,
  { query, entryId, offset }: RecallInput,
): Promise<string> {
  if (entryId) {
    const page = await source.read(entryId, { offset: offset ?? 0, limit: PAGE_CHARACTERS });
    // Providers refuse a result that holds half of a surrogate pair.
    const text = page.text.toWellFormed();
    if (page.nextOffset === null) return text;
    return `${text}\n[${page.totalCharacters} characters in all. Continue with offset ${page.nextOffset}.]`;
  }
  if (!query) return "Give a query to search for, or an entryId to read.";
  const { hits } = await source.search({ q: query, limit: MOST_HITS });
  // One JSON object a line, so that an excerpt cannot pass for another hit.
  const lines = hits.map(({ entryId, role, inContext, excerpt }) =>
    JSON.stringify({ entryId, role, inContext, excerpt }),
  );
  return lines.join("\n") || "Nothing in this conversation matches.";
}
