import { countText } from "@turnfold/formats";
import type { Message } from "@turnfold/protocol";
import { request } from "undici";
import { startHelperServer } from "./harness/child.ts";
import { deployHttp, HTTP_SETUPS, newFolder } from "./harness/deploy.ts";
import { medianOfEach } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { TextSource } from "./inputs/synthetic-text.ts";

const TARGET_AT_TOKENS = 100_000;
const STEPS_PER_SESSION = 20;
/** Nothing is compacted, so both proxies send the upstream the same history. */
const CONTEXT_WINDOW = 400_000;

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  const [warmUpSessions, measuredSessions] = quick ? [1, 1] : [3, 5];
  await using upstream = await startHelperServer(import.meta.resolve("./servers/instant-upstream.ts"));
  await using floor = await startHelperServer(import.meta.resolve("./servers/pass-through.ts"), {
    upstreamUrl: upstream.url,
  });
  const figures: Figure[] = [];
  for (const setup of HTTP_SETUPS) {
    await using turnfold = await deployHttp(setup, { folder: newFolder(scratch), upstreamUrl: upstream.url });
    for (const tokens of [2000, TARGET_AT_TOKENS]) {
      const ids = Array.from(
        { length: warmUpSessions + measuredSessions },
        (_, index) => `${tokens}-${index}`,
      );
      for (const id of ids) await turnfold.sessions.configure(id, { contextWindow: CONTEXT_WINDOW });
      const agents = [turnfold.api.url, floor.url].map((url) => createAgent(url, ids, tokens));
      const compare = async (step: string, rounds: number, warmUp: number): Promise<Figure> => {
        const [value = NaN, bare = NaN] = await medianOfEach(agents, { rounds, warmUp });
        return {
          what: `${setup}, ${tokens / 1000}k tokens, ${step}`,
          value,
          unit: "ms",
          beside: { name: "pass-through", value: bare },
        };
      };
      const first = await compare("history new to the server", measuredSessions, warmUpSessions);
      const later = await compare(
        "next step",
        measuredSessions * STEPS_PER_SESSION,
        warmUpSessions * STEPS_PER_SESSION,
      );
      figures.push(
        first,
        tokens === TARGET_AT_TOKENS ? { ...later, target: { of: "ratio", atMost: 2 } } : later,
      );
    }
  }
  report(
    [
      "Streamed chat completions with a synthetic history of tool rounds, which grows by one small round a step.",
      `The upstream answers at once. Medians over ${measuredSessions} sessions of ${STEPS_PER_SESSION} steps, after warm-up; the proxies take turns.`,
    ],
    figures,
  );
}

/** Each call sends the next session's whole history, with one more round, and returns the time to first byte. */
function createAgent(url: string, ids: readonly string[], tokens: number): () => Promise<number> {
  const sessions = ids.map((id) => {
    const text = new TextSource(id);
    const messages: Message[] = [{ role: "user", content: text.prose(50) }];
    for (let size = 0; size < tokens;) {
      const result = text.listing(text.skewed(40, 1200));
      size += countText(result) + countText(JSON.stringify(addRound(messages, text, result)));
    }
    return { id, text, messages };
  });
  let step = 0;
  return () => {
    const { id, text, messages } = sessions[step++ % sessions.length]!;
    addRound(messages, text, text.listing(40));
    return timeFirstByte(`${url}/v1/sessions/${id}/chat/completions`, messages);
  };
}

/** Returns the call that it has added with its result. */
function addRound(messages: Message[], text: TextSource, result: string): object {
  const id = `call_${messages.length}`;
  const called = { name: "read", arguments: JSON.stringify({ path: text.path() }) };
  messages.push(
    { role: "assistant", content: null, tool_calls: [{ id, type: "function", function: called }] },
    { role: "tool", tool_call_id: id, content: result },
  );
  return called;
}

async function timeFirstByte(url: string, messages: readonly Message[]): Promise<number> {
  const body = Buffer.from(JSON.stringify({ model: "gpt-4o", stream: true, messages }));
  const startedAt = performance.now();
  const answer = await request(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  let firstByteMs: number | undefined;
  let text = "";
  for await (const chunk of answer.body) {
    firstByteMs ??= performance.now() - startedAt;
    text += String(chunk);
  }
  const forwardedWhole = Number(/(\d+) bytes/.exec(text)?.[1]) >= body.length;
  if (firstByteMs === undefined || !forwardedWhole)
    throw new Error(`The upstream did not get the whole history: ${text}`);
  return firstByteMs;
}
