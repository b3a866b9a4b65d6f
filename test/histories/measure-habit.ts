import { setTimeout } from "node:timers/promises";
import { createClient } from "@turnfold/client";
import { startTestServer } from "../support/api.ts";
import { type Reply, type StandInRequest, startStandIn } from "../support/stand-in.ts";
import { BACKENDS } from "./backends.ts";
import { HABITS, prose } from "./habits.ts";

export { BACKENDS, HABITS };

export interface HabitCost {
  summarizerInput: number;
  /** The characters of the sessions' events, as they are handed to the store. */
  stored: number;
  waits: number;
  /** The mean, over the agent's calls, of how far Turnfold's count was from the provider's, as a share of the limit. */
  tokenError: number;
  /** Recall on the main branch finds the first question. */
  recalls: boolean;
  rejections: string[];
}

/** It reads the page that the newest question names, and then answers. */
function reply({ turns, body }: StandInRequest): Reply {
  const asked = turns.findLastIndex(({ role, text }) => role === "user" && /Question \d+/.test(text));
  const page = Number(/Question (\d+)/.exec(turns[asked]?.text ?? "")?.[1]);
  const hasRead = asked < 0 || turns.slice(asked).some(({ role }) => role === "tool");
  if (!body.tools) return "A title";
  return hasRead
    ? `Answer ${page}. ${prose(120, page)}`
    : { toolCalls: [{ name: "read", input: { page }, id: `call_${page}` }] };
}

/** Holds one conversation with a habit. The summarizer is as quick as a model call, so a draft is ready for the next. */
export async function measureHabit(
  backend: string,
  habitName: string,
  size: { turns: number; contextWindow: number },
): Promise<HabitCost> {
  const { turns, contextWindow } = size;
  const habit = HABITS[habitName]!;
  await using stack = new AsyncDisposableStack();
  const standIn = await startStandIn({
    contextWindow,
    windows: { summarizer: 1_000_000 },
    reply,
    summaryTokens: 500,
  });
  stack.defer(() => standIn.close());
  const config = { summarizer: { model: "summarizer", baseUrl: standIn.url, contextWindow: 1_000_000 } };
  const server = await startTestServer({ config, logLevel: "error" });
  stack.defer(() => server.close());
  const client = createClient({ baseUrl: server.url });
  const sessionIds = async () => (await client.list()).sessions.map(({ id }) => id);

  async function untilIdle() {
    for (const id of await sessionIds())
      while ((await server.engine.open("default", id)).state.threads.some(({ work }) => work))
        await setTimeout(5);
  }
  const errors: number[] = [];
  const wiring = { client, standIn, contextWindow, onCall: untilIdle };
  const onCall = async (counted: number, reported: number) => {
    errors.push(Math.abs(counted - reported) / (0.75 * contextWindow));
    await untilIdle();
  };
  const agent = BACKENDS[backend]!({ ...wiring, onCall }, "chat", habit);
  const helper = BACKENDS[backend]!(wiring, habitName.endsWith("its own id") ? "helper" : "chat", {
    system: () => "You research pages for another agent, and report what they say.",
  });

  for (let turn = 1; turn <= turns; turn++) {
    await agent.turn(
      `Question ${turn}: ${turn === 1 ? "is the marmalade invoice paid? " : ""}${prose(40, 5000 + turn)}`,
    );
    const side = { ask: agent.ask, subAgentTurn: () => helper.turn(`Question ${1000 + turn}: look it up.`) };
    // A sub-agent that has the last word becomes the main branch.
    if (turn < turns || !habitName.includes("sub-agent"))
      await habit.afterTurn?.(side, await agent.history(), agent.write, turn);
    await untilIdle();
  }

  let stored = 0;
  for (const id of await sessionIds())
    stored += (await server.store.log.read({ tenant: "default", id }, 0, 1e9))!.events.join("").length;
  return {
    summarizerInput: standIn.summaryRequests.reduce((sum, { inputTokens }) => sum + inputTokens, 0),
    stored,
    waits: (await client.usage()).waits,
    tokenError: errors.reduce((sum, error) => sum + error, 0) / errors.length,
    recalls: (await client.recall("chat", { q: "marmalade" })).hits.length > 0,
    rejections: standIn.rejections.map(({ message }) => message),
  };
}
