import { messageOf } from "@turnfold/protocol/errors";
import { stringifyJson } from "@turnfold/protocol/json";
import { refusalCode } from "../refusal-code.ts";
import { stateOf } from "./client-state.ts";
import { sessionIdOf, type SessionOptions } from "./keeper-types.ts";
import { isOutage } from "./outage-guard.ts";
import type { LastSync } from "./session-memory.ts";

/** Small enough that what is recalled does not itself force a compaction. */
const PAGE_CHARACTERS = 6000;
const MAX_HITS = 8;

export interface RecallInput {
  query?: string | null;
  entryId?: string | null;
  offset?: number | null;
}

export interface RecallTool {
  name: string;
  description: string;
  /** JSON Schema. */
  parameters: {
    type: "object";
    properties: Record<string, { type: "string" | "integer"; description: string }>;
    required: string[];
  };
  /** Answers with text for the model, also when the input is wrong or Turnfold is away. */
  execute(input: RecallInput): Promise<string>;
}

export const RECALL_DEFINITION: Omit<RecallTool, "execute"> = {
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

export function createRecallTool(options: SessionOptions): RecallTool {
  const { client } = options;

  async function recall(sessionId: string, { query, entryId, offset }: RecallInput): Promise<string> {
    const branch = callersBranch(stateOf(client).memory.get(sessionId));
    if (entryId) {
      const page = await client.entryText(sessionId, entryId, {
        offset: offset ?? 0,
        limit: PAGE_CHARACTERS,
        branch,
      });
      // Providers refuse a result that holds half of a surrogate pair.
      const text = page.text.toWellFormed();
      if (page.nextOffset === null) return text;
      return `${text}\n[${page.totalCharacters} characters in all. Continue with offset ${page.nextOffset}.]`;
    }
    if (!query) return "Give a query to search for, or an entryId to read.";
    const { hits } = await client.recall(sessionId, { q: query, limit: MAX_HITS, branch });
    // One JSON object a line, so that an excerpt cannot pass for another hit.
    const lines = hits.map(({ entryId, role, inContext, excerpt }) =>
      JSON.stringify({ entryId, role, inContext, excerpt }),
    );
    return lines.join("\n") || "Nothing in this conversation matches.";
  }

  return {
    ...RECALL_DEFINITION,
    async execute(input) {
      const sessionId = sessionIdOf(options);
      try {
        return await stateOf(client).guard.run({ sessionId }, (signal) =>
          Promise.race([recall(sessionId, input), rejectOnAbort(signal)]),
        );
      } catch (error) {
        // The cause of an outage names the server, which is no business of the model's.
        if (isOutage(error)) return "Recall is unavailable at the moment.";
        if (refusalCode(error)) return `Recall failed: ${messageOf(error)}`;
        throw error;
      }
    },
  };
}

/** The branch of the agent that has this tool and was answered last. Without one, the server uses the main branch. */
function callersBranch(syncs: readonly LastSync[]): string | undefined {
  const hasRecall = ({ tools }: LastSync): boolean =>
    stringifyJson(tools ?? []).includes(RECALL_DEFINITION.description);
  return (syncs.find(hasRecall) ?? syncs.find(({ tools }) => tools === undefined))?.plan.branch;
}

function rejectOnAbort(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason as Error)));
}
