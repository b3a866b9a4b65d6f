import { countText } from "@turnfold/formats";
import type { Message } from "@turnfold/protocol";
import { request } from "undici";
import { startHelperServer } from "./harness/child.ts";
import { deployHttp, HTTP_SETUPS, newFolder } from "./harness/deploy.ts";
import { medianOfEach } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { PROXY_CLIENTS, type ProxyClient } from "./inputs/proxy-clients.ts";
import { TextSource } from "./inputs/synthetic-text.ts";

const TARGET_AT_TOKENS = 100_000;
const STEPS_PER_SESSION = 20;
/** Its window is so large that nothing is compacted, and both proxies send the upstream the same history. */
const MODEL = "gpt-4.1";

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  const [warmUpSessions, measuredSessions] = quick ? [1, 1] : [3, 5];
  await using upstream = await startHelperServer(import.meta.resolve("./servers/instant-upstream.ts"));
  await using floor = await startHelperServer(import.meta.resolve("./servers/pass-through.ts"), {
    upstreamUrl: upstream.url,
  });
  const figures: Figure[] = [];
  for (const setup of HTTP_SETUPS) {
    await using turnfold = await deployHttp(setup, { folder: newFolder(scratch), upstreamUrl: upstream.url });
    const cases = Object.keys(PROXY_CLIENTS).map((name) => [name, TARGET_AT_TOKENS] as const);
    for (const [number, [name, tokens]] of [["Chat Completions", 2000] as const, ...cases].entries()) {
      const ids = Array.from(
        { length: warmUpSessions + measuredSessions },
        (_, index) => `${number}-${index}`,
      );
      const agents = [turnfold.api.url, floor.url].map((url) =>
        createAgent(url, PROXY_CLIENTS[name]!, ids, tokens),
      );
      const compare = async (step: string, rounds: number, warmUp: number): Promise<Figure> => {
        const [value = NaN, bare = NaN] = await medianOfEach(agents, { rounds, warmUp });
        return {
          what: `${setup}, ${name}, ${tokens / 1000}k tokens, ${step}`,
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
      const withTarget = (figure: Figure, atMost: number): Figure =>
        tokens === TARGET_AT_TOKENS ? { ...figure, target: { of: "ratio", atMost } } : figure;
      figures.push(withTarget(first, 4), withTarget(later, 1.5));
    }
  }
  report(
    [
      "Streamed calls with a synthetic history of tool rounds, which grows by one small round a step.",
      `The upstream answers at once. Medians over ${measuredSessions} sessions of ${STEPS_PER_SESSION} steps, after warm-up; the proxies take turns.`,
    ],
    figures,
  );
}

/** Each call sends the next session's whole history, with one more round, and returns the time to first byte. */
function createAgent(
  url: string,
  client: ProxyClient,
  ids: readonly string[],
  tokens: number,
): () => Promise<number> {
  const sessions = ids.map((id) => {
    const text = new TextSource(id);
    const messages: Message[] = [{ role: "user", content: text.prose(50) }];
    /** Answers with the round's tokens. */
    const addRound = (resultTokens: number): number => {
      const round = {
        id: `call_${messages.length}`,
        input: { path: text.path() },
        result: text.listing(resultTokens),
      };
      messages.push(...client.messagesOf(round));
      return countText(round.result) + countText(JSON.stringify(round.input));
    };
    for (let size = 0; size < tokens;) size += addRound(text.skewed(40, 1200));
    return { id, messages, addRound };
  });
  let step = 0;
  return () => {
    const { id, messages, addRound } = sessions[step++ % sessions.length]!;
    addRound(40);
    return timeFirstByte(url + client.pathFor(id), { [client.historyField]: messages });
  };
}

async function timeFirstByte(url: string, history: object): Promise<number> {
  const body = Buffer.from(JSON.stringify({ model: MODEL, stream: true, ...history }));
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
