import { styleText } from "node:util";
import type { Client } from "@turnfold/client";
import { formatCount } from "../format-count.ts";
import { exampleSession, RECALL_QUERY } from "./example-session.ts";
import { heading } from "./heading.ts";

export const SESSION_ID = "billing-migration";
const WINDOW = 16_000;
const GAUGE_WIDTH = 32;
const QUOTED_LINES = 14;
const QUOTED_COLUMNS = 110;

/** Long lines and long lists are cut short, visibly, so that the demo can be read in a terminal. */
function quote(text: string): void {
  const lines = text.split(/(?<=\n)(?=\n)/).flatMap((paragraph) => {
    const all = paragraph.replace(/\n$/, "").split("\n");
    const hidden = all.length - QUOTED_LINES;
    return hidden > 1 ? all.toSpliced(QUOTED_LINES - 1, hidden, `… ${hidden} more lines`) : all;
  });
  for (const line of lines) {
    const shown = line.length > QUOTED_COLUMNS ? `${line.slice(0, QUOTED_COLUMNS - 1)}…` : line;
    console.log(`${styleText("dim", "  │")} ${shown}`);
  }
}

function gauge(tokens: number): string {
  const filled = Math.round((tokens / WINDOW) * GAUGE_WIDTH);
  return "█".repeat(filled) + styleText("dim", "·".repeat(GAUGE_WIDTH - filled));
}

/** Plays the agent: before each of the model's turns it sends the whole history and gets a context back. */
async function replay(client: Client): Promise<{ messageCount: number; largestContext: number }> {
  const history = exampleSession();
  let previous = { tokens: 0, compactionId: null as string | null };
  let largestContext = 0;
  for (const [index, message] of history.entries()) {
    if (message.role !== "user" && message.role !== "tool") continue;
    const messages = history.slice(0, index + 1);
    const { tokens } = await client.sync(SESSION_ID, { format: "openai-chat", messages });
    const { compactionId } = await client.status(SESSION_ID);
    if (compactionId !== previous.compactionId) {
      const row = (count: number, size: number): string =>
        `  message ${String(count).padStart(3)}  ${gauge(size)} ${formatCount(size).padStart(6)} tokens`;
      console.log(row(index - 1, previous.tokens));
      console.log(`${row(index + 1, tokens)}  ${styleText("green", "compacted")}`);
    }
    previous = { tokens, compactionId };
    largestContext = Math.max(largestContext, tokens);
  }
  return { messageCount: history.length, largestContext };
}

/** Runs the example session against a server, and prints what the server answers. */
export async function showExample(client: Client): Promise<void> {
  const metadata = { task: "Move billing from floats to cents" };
  const { limit } = await client.configure(SESSION_ID, { contextWindow: WINDOW, metadata });

  heading(`A coding agent migrates a billing service, with a window of ${formatCount(WINDOW)} tokens`);
  const { messageCount, largestContext } = await replay(client);

  heading("The summary that the model now gets (extractive, since the demo calls no model)");
  const { compactionId } = await client.status(SESSION_ID);
  quote(String((await client.entry(SESSION_ID, compactionId ?? "")).summary));

  heading(`Recall reaches what was summarized: "${RECALL_QUERY}"`);
  for (const hit of (await client.recall(SESSION_ID, { q: RECALL_QUERY, limit: 1 })).hits) {
    console.log(`  entry ${hit.entryId} (${hit.role})`);
    quote(hit.excerpt);
  }

  const { compactions } = await client.usage();
  heading(`${messageCount} messages stored, ${compactions} compactions`);
  console.log(
    `  The largest context had ${formatCount(largestContext)} tokens, of ${formatCount(limit ?? WINDOW)} allowed.`,
  );
}
