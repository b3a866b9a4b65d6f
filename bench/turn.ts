import { SessionManager } from "@earendil-works/pi-coding-agent";
import type { Message } from "@turnfold/protocol";
import { deploy, type Deployment, type Setup, SETUPS } from "./harness/deploy.ts";
import { medianOfEach, timed } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { readContextAsPi } from "./harness/pi-internals.ts";
import { type Figure, report } from "./harness/report.ts";
import { assistantMessage, userMessage, WINDOW } from "./inputs/synthetic-session.ts";
import { TextSource } from "./inputs/synthetic-text.ts";
import {
  describeSessions,
  importedFolder,
  type LongSession,
  longSessions,
} from "./long-session/long-sessions.ts";

/** Stores the request, reads the context, and stores the reply. */
type TakeTurn = (request: Message, reply: Message) => unknown;

export async function run(options: RunOptions): Promise<void> {
  const [short, long] = longSessions(options);
  const plan = options.quick ? { rounds: 20, warmUp: 5 } : { rounds: 100, warmUp: 20 };

  /** Times one turn. Each has its own text, or the next would find its words in the tokenizer's cache. */
  function contender(seed: string, takeTurn: TakeTurn): () => Promise<number> {
    const text = new TextSource(seed);
    return async () => {
      const [request, reply] = [userMessage(text.prose(15)), assistantMessage(text.prose(40))];
      return (await timed(() => takeTurn(request, reply))).ms;
    };
  }

  async function compare(name: string, open: (session: LongSession) => TakeTurn): Promise<Figure> {
    const contenders = [short, long].map((session) => contender(`${name} ${session.id}`, open(session)));
    const [shortMs = NaN, longMs = NaN] = await medianOfEach(contenders, plan);
    return {
      what: `${name}, ${long.size}`,
      value: longMs,
      unit: "ms",
      beside: { name: short.size, value: shortMs },
    };
  }

  const deployImported = async (setup: Setup): Promise<Deployment> =>
    deploy(setup, { folder: await importedFolder(setup, options) });

  async function compareWithRedis(): Promise<Figure> {
    await using onPostgres = await deployImported("HTTP on PostgreSQL");
    await using onRedis = await deployImported("HTTP on Redis");
    const contenders = [onPostgres, onRedis].map((each, i) => contender(`store ${i}`, openIn(each, long)));
    const [postgresMs = NaN, redisMs = NaN] = await medianOfEach(contenders, plan);
    return {
      what: `HTTP on PostgreSQL, in turns with Redis, ${long.size}`,
      value: postgresMs,
      unit: "ms",
      beside: { name: "HTTP on Redis", value: redisMs },
      target: { of: "ratio", atMost: 2 },
    };
  }

  const figures: Figure[] = [];
  for (const setup of SETUPS) {
    await using deployment = await deployImported(setup);
    const figure = await compare(setup, (session) => openIn(deployment, session));
    figures.push({ ...figure, target: { of: "ratio", atMost: 1.2 } });
  }
  figures.push(await compareWithRedis(), await compare("Pi", openInPi));

  report(
    [
      describeSessions([short, long]),
      "A turn: append a request, read the context, append the reply. Pi does not sync its appends to disk.",
      `Median of ${plan.rounds} turns after ${plan.warmUp} of warm-up, the two sessions taking turns.`,
    ],
    figures,
  );
}

function openIn({ sessions }: Deployment, { id }: LongSession): TakeTurn {
  return async (request, reply) => {
    await sessions.append(id, { format: "pi", messages: [request] });
    await sessions.context(id);
    await sessions.append(id, { format: "pi", messages: [reply] });
  };
}

function openInPi({ file }: LongSession): TakeTurn {
  const manager = SessionManager.open(file);
  const append = (message: unknown): string =>
    manager.appendMessage(message as Parameters<SessionManager["appendMessage"]>[0]);
  return (request, reply) => {
    append(request);
    readContextAsPi(manager, WINDOW);
    append(reply);
  };
}
