import { hash } from "node:crypto";
import { RECALL_DEFINITION } from "@turnfold/client";
import { isCompaction } from "@turnfold/core";
import { type Config, createEngine, DEFAULT_TENANT } from "@turnfold/engine";
import type {
  AppendRequest,
  Context,
  Prices,
  SessionCost,
  SessionService,
  SummaryDetails,
} from "@turnfold/protocol";
import { openSqliteStore } from "@turnfold/store-sqlite";
import { measurePrompt } from "./measure-messages.ts";
import type { Policy, PolicySetup } from "./policy.ts";
import type { RecordedMessage } from "./recording.ts";
import { SimulatedClock } from "./simulated-clock.ts";
import { standInSummarizer } from "./stand-in-summarizer.ts";

const ID = "replay";
const CONCURRENT_JOBS = 16;

export interface EngineSetup {
  model: string;
  prices: Prices;
  config: Config;
}

/** The real engine, used by an agent that has the recall tool. It is closed with `stack`. */
export async function turnfoldPolicy(
  { recording, contextWindow, measure, paySummarizer }: PolicySetup,
  { model, prices, config }: EngineSetup,
  stack: AsyncDisposableStack,
): Promise<Policy & { cost(): Promise<SessionCost> }> {
  const store = stack.adopt(await openSqliteStore({ memory: true }), (opened) => opened.close());
  const clock = new SimulatedClock(store.queue, recording.calls[0]?.input[0]?.at ?? 0);
  const summarizer = standInSummarizer(clock, paySummarizer);
  const engine = createEngine({ store, config, summarizer, now: clock.now });
  // No sweeper: it runs on real time, and no job is lost in one process.
  await store.queue.consume(engine.handleJob, {
    concurrency: CONCURRENT_JOBS,
    tenantConcurrency: () => CONCURRENT_JOBS,
  });
  const sessions = engine.sessions(DEFAULT_TENANT);
  const { system } = recording;
  const tools = [...(recording.tools ?? []), RECALL_DEFINITION];
  const prompt = measurePrompt({ system, tools });
  await sessions.configure(ID, { contextWindow, model, system, tools, settings: { prices } });
  let contextVersion: number | undefined;
  let waits = 0;
  let appended = 0;

  async function append(recorded: RecordedMessage[], call?: Partial<AppendRequest>): Promise<void> {
    if (recorded.length === 0) return;
    await clock.advanceTo(recorded.at(-1)!.at);
    const messages = recorded.map(({ message }) => message);
    // A summary cites ids, so random ones would change its size from run to run. These are as long.
    const ids = messages.map(() => hash("sha256", String(appended++)).slice(0, 12));
    await sessions.append(ID, { format: recording.format.name, messages, ids, ...call });
  }

  /** A read that would wait gives up at once, so that the summary can be let through. */
  async function readContext(): Promise<Context> {
    for (let hasWaited = false; ; hasWaited = true) {
      const signal = AbortSignal.abort();
      try {
        return await sessions.context(ID, {}, { signal });
      } catch (error) {
        if (error !== signal.reason) throw error;
      }
      if (!hasWaited) waits++;
      await clock.finishJobs();
    }
  }

  return {
    async contextFor({ input }) {
      await append(input);
      const { messages, version } = await readContext();
      contextVersion = version;
      return [prompt, ...messages.map(measure)];
    },
    addReply: ({ reply }, usage) =>
      append(reply, reply[0]?.view.unsent ? {} : { usage: { input: 0, ...usage }, contextVersion }),
    cost: () => sessions.cost(ID),
    async counts() {
      await clock.finishJobs();
      const methods = await compactionMethods(sessions);
      return { compactions: methods.length, folds: methods.filter((each) => each === "fold").length, waits };
    },
  };
}

async function compactionMethods(sessions: SessionService): Promise<string[]> {
  const methods: string[] = [];
  let cursor: string | undefined;
  do {
    const { entries, nextCursor } = await sessions.entries(ID, { cursor, limit: 1000 });
    methods.push(...entries.filter(isCompaction).map(({ details }) => (details as SummaryDetails).method));
    cursor = nextCursor ?? undefined;
  } while (cursor !== undefined);
  return methods;
}
