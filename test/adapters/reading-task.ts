/** A task for the stand-in model: read pages with a tool, then find through recall what only the first one said. */
import type { Reply, StandInRequest } from "../support/stand-in.ts";

export const SYSTEM = "You read a book page by page.";
export const PROMPT = "Read the book, then tell me what the lighthouse keeper hid.";
export const SECRET = "a brass sextant under the stairs";

/** Some 900 tokens, or that many times `size`. The secret is in the middle of the first page. */
export function pageText(path: string, size = 1): string {
  const lines = Array.from(
    { length: 56 * size },
    (_, line) => `On ${path} the tide came in and went out for time ${line}.`,
  );
  if (path === "page-1") lines.splice(lines.length / 2, 0, `The lighthouse keeper hid ${SECRET}.`);
  return lines.join("\n");
}

export function readingModel(pages: number): (request: StandInRequest) => Reply {
  let page = 0;
  let recalls = 0;
  return ({ turns }) => {
    const last = turns.at(-1)?.text ?? "";
    if (page < pages) return { toolCalls: [{ name: "read", input: { path: `page-${++page}` } }] };
    if (++recalls === 1) return { toolCalls: [{ name: "recall", input: { query: "brass sextant stairs" } }] };
    if (recalls === 2 && last.startsWith("{")) {
      const hits = last.split("\n").map((line) => JSON.parse(line) as { entryId: string; role: string });
      const entryId = hits.find((hit) => hit.role === "tool")?.entryId;
      return { toolCalls: [{ name: "recall", input: { entryId } }] };
    }
    return /^The lighthouse keeper hid (.*)\.$/m.exec(last)?.[1] ?? last;
  };
}
