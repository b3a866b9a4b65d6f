import { randomUUID } from "node:crypto";
import { isMessage } from "@turnfold/core";
import { Pool } from "undici";
import { startHelperServer } from "./harness/child.ts";
import { deployHttp, newFolder } from "./harness/deploy.ts";
import { inParallel, medianOfEach, sum, timed } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { formatNumber, report } from "./harness/report.ts";
import { readPiCorpus } from "./inputs/corpus-entries.ts";

const CLIENTS = 64;

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  const bodies = [...readPiCorpus().values()]
    .flatMap((entries) => entries.filter(isMessage))
    .map(({ message }) => Buffer.from(JSON.stringify({ format: "pi", messages: [message] })));
  const appendsPerClient = quick ? 8 : 64;
  const plan = { rounds: quick ? 1 : 3, warmUp: 1 };

  // The recorded usage would start summaries, which the floor does not write and which take the same cores.
  const config = { compaction: { enabled: false } };
  await using onRedis = await deployHttp("HTTP on Redis", { folder: newFolder(scratch), config });
  await using onSqlite = await deployHttp("HTTP on SQLite", { folder: newFolder(scratch), config });
  await using floor = await startHelperServer(import.meta.resolve("./servers/append-floor.ts"), {
    redisUrl: onRedis.redis?.url,
  });

  /** Each client appends its own stretch of the corpus to a new session, one message a request. */
  async function appendsPerSecond(url: string, withKey = false): Promise<number> {
    const pool = new Pool(url, { connections: CLIENTS });
    const { ms } = await timed(() =>
      inParallel(CLIENTS, CLIENTS, async (client) => {
        const path = `/v1/sessions/${randomUUID()}/messages`;
        for (let sent = 0; sent < appendsPerClient; sent++) {
          const body = bodies[(client * appendsPerClient + sent) % bodies.length];
          const headers = {
            "content-type": "application/json",
            "idempotency-key": withKey ? randomUUID() : undefined,
          };
          const answer = await pool.request({ method: "POST", path, headers, body });
          const text = await answer.body.text();
          if (answer.statusCode >= 300) throw new Error(`An append got ${answer.statusCode}: ${text}`);
        }
      }),
    );
    await pool.close();
    return (CLIENTS * appendsPerClient * 1000) / ms;
  }

  const [bare = NaN, redis = NaN, redisWithKey = NaN, sqlite = NaN] = await medianOfEach(
    [
      () => appendsPerSecond(floor.url),
      () => appendsPerSecond(onRedis.api.url),
      () => appendsPerSecond(onRedis.api.url, true),
      () => appendsPerSecond(onSqlite.api.url),
    ],
    plan,
  );

  const shared = { unit: "/s", beside: { name: "floor", value: bare } } as const;
  const meanBytes = sum(bodies.map(({ length }) => length)) / bodies.length;
  report(
    [
      `${CLIENTS} clients, each sending ${appendsPerClient} messages of the corpus's Pi sessions (${formatNumber(meanBytes)} bytes on average) to a new session.`,
      `Floor: Fastify, the tokenizer and XADD, on the same Redis. Compaction is off. Median of ${plan.rounds} rounds after one of warm-up.`,
    ],
    [
      { what: "HTTP on Redis", value: redis, ...shared, target: { of: "ratio", atLeast: 1 } },
      { what: "HTTP on Redis, with Idempotency-Key", value: redisWithKey, ...shared },
      { what: "HTTP on SQLite", value: sqlite, ...shared },
    ],
  );
}
