import { describe, expect, it } from "vitest";
import { isFullRun } from "../support/full-run.ts";
import { startServe, startWorkerProcess } from "../support/processes.ts";

import { scratchFolder } from "../support/scratch-folder.ts";
import { startStandIn } from "../support/stand-in.ts";
import { startStoreServers } from "../support/store-servers.ts";
import { EVERY_STORE, STORE_KINDS } from "../support/stores.ts";
import { Caller, seededRandom, SMALL_HEAP, STRAINS } from "../support/strain/strains.ts";

const SEED = process.env.TURNFOLD_FAULT_SEED ?? "1";
/** Between them, these take every route. */
const QUICK_STRAINS = /CSV|proxy|a file of|limits|no session/;
/** These differ from the CSV only in their text, which no store reads. */
const OTHER_TEXTS = /^9 MB of (?!csv|base64)/;
const strainsOn = (store: string) =>
  Object.entries(STRAINS).filter(([name]) =>
    isFullRun ? store === "sqlite" || !OTHER_TEXTS.test(name) : QUICK_STRAINS.test(name),
  );
const scale = isFullRun ? 1 : 0.002;

async function routesOf(url: string): Promise<string[]> {
  const { paths } = (await (await fetch(`${url}/openapi.json`)).json()) as { paths: Record<string, object> };
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
}

describe.each(isFullRun ? EVERY_STORE : STORE_KINDS)("large and odd inputs on %s", (kind) => {
  it(
    "stop no process that has a heap of 512 MB, and leave no session stuck",
    { timeout: 1_800_000 },
    async () => {
      await using stack = new AsyncDisposableStack();
      const model = stack.adopt(await startStandIn(), (started) => started.close());
      const { redis, args } = await startStoreServers(kind, scratchFolder(), stack);
      const env = {
        NODE_OPTIONS: SMALL_HEAP,
        TURNFOLD_SUMMARY_MODEL: "summarizer",
        TURNFOLD_UPSTREAM_URL: model.url,
        TURNFOLD_ANTHROPIC_URL: new URL(model.url).origin,
        OPENAI_BASE_URL: model.url,
        OPENAI_API_KEY: "unused",
      };
      const [api, worker] = await Promise.all([
        startServe(args, { env }).then((started) => stack.use(started)),
        redis && startWorkerProcess(args, { env }).then((started) => stack.use(started)),
      ]);
      const processes = worker ? [api, worker] : [api];
      const death = Promise.race(processes.map(({ exited }) => exited)).then(
        ({ stderr }) => `A process ended: ${stderr}`,
      );

      const caller = new Caller(api.url);
      for (const [name, strain] of strainsOn(kind)) {
        const outcome = strain({ caller, scale, random: seededRandom(`${SEED} ${name}`) }).catch(String);
        expect(await Promise.race([death, outcome]), name).toBeUndefined();
      }

      const wasTaken = (route: string): boolean => {
        const pattern = new RegExp(`^${route.replace(/\{\w+\}/g, "[^/?]+")}(\\?|$)`);
        return caller.requests.some((request) => pattern.test(request));
      };
      expect((await routesOf(api.url)).filter((route) => !wasTaken(route))).toEqual([]);
      // Each summary was written as usual, without a last resort.
      for (const started of processes) expect(started.output()).not.toContain("background error");
    },
  );
});
