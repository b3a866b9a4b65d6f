import type { CompactionEntry } from "@turnfold/core";
import {
  type Config,
  createEngine,
  type ExtensionModule,
  Hooks,
  type Observation,
  type Store,
} from "@turnfold/engine";
import type { AppendRequest, ConfigureRequest, Context, Message, SessionEvent } from "@turnfold/protocol";
import { expect, onTestFinished } from "vitest";
import { countContext, findRejection, type StandInOptions, startStandIn } from "../support/stand-in.ts";
import { type StoreKind, useStores } from "../support/stores.ts";

export const ID = "s";
/** A limit of 12,000, with 4,000 kept and 2,000 for the summary. */
export const WINDOW = 16_000;
export const LIMIT = 12_000;

/** About `tokens` tokens of text that differs with the label. */
export const words = (tokens: number, label = "note") =>
  Array.from(
    { length: Math.ceil(tokens / 8) },
    (_, index) => `The ${label} says item ${index % 900} holds.`,
  ).join(" ");

export const user = (content: string): Message => ({ role: "user", content });
export const assistant = (content: string): Message => ({ role: "assistant", content });
export const calling = (...ids: string[]): Message => ({
  role: "assistant",
  content: null,
  tool_calls: ids.map((id) => ({
    id,
    type: "function",
    function: { name: "read", arguments: JSON.stringify({ path: `src/${id}.ts` }) },
  })),
});
export const result = (id: string, content: string): Message => ({ role: "tool", tool_call_id: id, content });

/** Turns of about 1,000 tokens each. */
export const turns = (count: number, from = 0): Message[] =>
  Array.from({ length: count }, (_, index) => index + from).flatMap((turn) => [
    user(`Question ${turn}?`),
    calling(`call${turn}`),
    result(`call${turn}`, words(900, "file")),
    assistant(`Answer ${turn}. ${words(40)}`),
  ]);

export function expectSendable(context: Context, limit = LIMIT) {
  expect(findRejection("openai-chat", context.messages)).toBeUndefined();
  expect(context.tokens).toBeLessThanOrEqual(limit);
  expect(countContext("openai-chat", context)).toBeLessThanOrEqual(limit * 1.02);
  expect(context.overLimit).toBe(false);
}

export interface Setup {
  config?: Config;
  extensions?: ExtensionModule[];
  standIn?: StandInOptions;
  /** `null` leaves the session uncreated. */
  session?: ConfigureRequest | null;
  runJobs?: boolean;
  now?: () => number;
}

export const NO_DRAFTS: ConfigureRequest = {
  contextWindow: WINDOW,
  settings: { compaction: { drafts: false } },
};

/** Call it inside `describe`. It gives a function that starts an engine, a stand-in model and one session. */
export function useEngines(kind: StoreKind) {
  const stores = useStores(kind, "suite");

  return async function start(setup: Setup = {}) {
    const standIn = await startStandIn(setup.standIn);
    onTestFinished(() => standIn.close());
    const config: Config = {
      summarizer: { model: "writer", baseUrl: standIn.url },
      retry: { baseDelayMs: 5 },
      ...setup.config,
    };
    const hooks = new Hooks(config.hookTimeoutMs);
    for (const extension of setup.extensions ?? []) await hooks.add(extension);
    const observed: Observation[] = [];

    async function run(store: Store, runJobs: boolean, ownHooks = hooks) {
      const engine = createEngine({
        store,
        config,
        hooks: ownHooks,
        now: setup.now,
        observer: (observation) => observed.push(observation),
      });
      const work = runJobs ? await engine.startWork({ concurrency: 4 }) : undefined;
      let stopping: Promise<void> | undefined;
      const stop = () => (stopping ??= work?.close(0) ?? Promise.resolve());
      onTestFinished(stop);
      return { engine, sessions: engine.sessions("acme"), stop };
    }

    const store = await stores.open();
    const { engine, sessions, stop } = await run(store, setup.runJobs ?? true);
    if (setup.session !== null) await sessions.configure(ID, setup.session ?? NO_DRAFTS);

    const log = async (id = ID) =>
      (await Array.fromAsync((await engine.open("acme", id)).eventPages(0))).flat();
    const entries = async (id = ID) =>
      (await log(id)).flatMap((event) => (event.type === "entry_appended" ? [event.entry] : []));
    return {
      standIn,
      store,
      engine,
      sessions,
      observed,
      stop,
      log,
      entries,
      compactions: async (id = ID) =>
        (await entries(id)).filter((entry) => entry.type === "compaction") as Array<
          CompactionEntry & { details: Record<string, unknown> }
        >,
      /** A second process on the same data. */
      another: async (runJobs: boolean, ownHooks?: Hooks) =>
        run(await stores.reopen(store), runJobs, ownHooks),
      add: (messages: Message[], rest: Partial<AppendRequest> = {}) =>
        sessions.append(ID, { format: "openai-chat", messages, ...rest }),
      until: (wanted: object) =>
        expect.poll(() => sessions.status(ID), { timeout: 30_000, interval: 10 }).toMatchObject(wanted),
      summaryRequested: (count = 1) =>
        expect
          .poll(() => standIn.summaryRequests.length, { timeout: 30_000, interval: 5 })
          .toBeGreaterThanOrEqual(count),
      /** The compaction events so far, as a subscriber gets them. */
      lifecycle: async () => {
        const { version } = await sessions.status(ID);
        await sessions.configure(ID, { metadata: { endOfEvents: version } });
        const events: SessionEvent[] = [];
        for await (const { event, position } of await sessions.events(ID, { after: 0 })) {
          if (/^(compaction|summarization)_/.test(event.type)) events.push(event);
          if (event.type === "session_updated" && position > version) break;
        }
        return events;
      },
    };
  };
}
