import { deployHttp } from "./harness/deploy.ts";
import { medianOfEach, timed } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { report } from "./harness/report.ts";
import { compareReads } from "./long-session/compare-reads.ts";
import { describeSessions, importedFolder, longSessions } from "./long-session/long-sessions.ts";

export async function run(options: RunOptions): Promise<void> {
  const [, long] = longSessions(options);
  const rounds = options.quick ? 1 : 3;
  const redisFolder = await importedFolder("HTTP on Redis", options);
  const folder = await importedFolder("in process", options);
  const { turnfold, pi, messages } = await compareReads(long, {
    folder,
    figure: "firstMs",
    rounds,
    readForMs: 0,
  });

  async function readFromNewServer(): Promise<number> {
    await using deployment = await deployHttp("HTTP on Redis", {
      folder: redisFolder,
      workers: { count: 0 },
    });
    // Loads this process's HTTP client and opens its connection, and touches no session.
    await (await fetch(`${deployment.api.url}/healthz`)).text();
    const { ms, result } = await timed(() => deployment.sessions.context(long.id));
    if (result.messages.length !== messages) throw new Error("The context from Redis differs from Pi's");
    return ms;
  }
  const [overHttp = NaN] = await medianOfEach([readFromNewServer], { rounds });

  const shared = {
    unit: "ms",
    beside: { name: "Pi", value: pi },
    target: { of: "ratio", atMost: 0.05 },
  } as const;
  report(
    [
      describeSessions([long]),
      `From opening the store or file to a context of ${messages} messages. Loading the code is left out on both sides.`,
      `Over HTTP: a new server's first read. Median of ${rounds} processes; the files are in the page cache.`,
    ],
    [
      { what: "in process", value: turnfold, ...shared },
      { what: "HTTP on Redis", value: overHttp, ...shared },
    ],
  );
}
