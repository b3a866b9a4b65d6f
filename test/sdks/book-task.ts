/** The task of every SDK's loop: read a book that is several windows long, with a remark on each page. */
import { pageText, PROMPT, SYSTEM } from "../adapters/reading-task.ts";
import type { Reply } from "../support/stand-in.ts";

export const PROVIDER_KEY = "sk-the-callers-own";
export const LAST_WORDS = "The book is read.";

export const READ_TOOL = {
  name: "read",
  description: "Reads one page.",
  schema: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
} as const;

/** Plain JSON, so that a loop in any language can take it. */
export function bookTask(options: { origin: string; model: string; stream: boolean; pageCount: number }) {
  const { pageCount, ...connection } = options;
  const paths = Array.from({ length: pageCount }, (_, index) => `page-${index + 1}`);
  return {
    ...connection,
    apiKey: PROVIDER_KEY,
    maxTokens: 1000,
    system: SYSTEM,
    prompt: PROMPT,
    tool: READ_TOOL,
    pages: Object.fromEntries(paths.map((path) => [path, pageText(path, 3)])),
  };
}
export type BookTask = ReturnType<typeof bookTask>;

export interface LoopResult {
  answer: string;
  /** `X-Turnfold-Session` of each answer that was no error. */
  sessions: Array<string | null>;
}

/** The remarks fill the journal, which is what makes a model write a summary. */
export function remarkingModel(pageCount: number): () => Reply {
  let page = 0;
  return () => {
    if (++page > pageCount) return LAST_WORDS;
    const remarks = Array.from(
      { length: 22 },
      (_, index) => `Remark ${index + 1} before page ${page}: the tide tables agree so far.`,
    );
    return { text: remarks.join(" "), toolCalls: [{ name: "read", input: { path: `page-${page}` } }] };
  };
}
