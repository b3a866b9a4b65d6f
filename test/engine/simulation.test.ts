/**
 * Interleaves commands with jobs that run late, twice or never, on a real SQLite log. The test plays the queue
 * and the model, so that it can force each race. `TURNFOLD_SIMULATION_SEEDS` runs more seeds.
 */
import { setImmediate } from "node:timers/promises";
import { type CompactionEntry, EMPTY_STATE, evolve } from "@turnfold/core";
import { createEngine, type Job, type PositionedLogEvent } from "@turnfold/engine";
import { type Entry, type Message, TurnfoldError } from "@turnfold/protocol";
import { openSqliteStore } from "@turnfold/store-sqlite";
import { type Summarizer, SummarizerError } from "@turnfold/summarizer";
import { afterAll, expect, it } from "vitest";
import { seededRandom } from "../faults/random.ts";
import { assistant, calling, ID, result, user, words } from "./harness.ts";

const SEEDS = Number(process.env.TURNFOLD_SIMULATION_SEEDS ?? 12);
const STEPS = 250;
const overflowError = { code: "context_length_exceeded", message: "Too long." };
const outcomesSeen = new Set<string>();

/** A model whose calls end when the test says so, abort or not, and which remembers what each summary covers. */
function scriptedModel() {
  const summaries: Array<{ covers: string[]; instructions: string | undefined }> = [];
  const pending: Array<(succeeds: boolean) => void> = [];
  const summaryIn = (text: string | undefined) =>
    summaries[Number(/Summary number (\d+)/.exec(text ?? "")?.[1])];
  const summarizer: Summarizer = {
    method: "model",
    async summarize({ history, turnPrefix, previousSummary, customInstructions }) {
      const covers = [
        ...(summaryIn(previousSummary)?.covers ?? []),
        ...[...history, ...turnPrefix].map(({ entryId }) => entryId),
      ];
      const number = summaries.push({ covers, instructions: customInstructions }) - 1;
      if (await new Promise<boolean>((resolve) => pending.push(resolve)))
        return { method: "model", body: `Summary number ${number}.` };
      throw new SummarizerError("The model failed", { fatal: number % 3 === 0 });
    },
  };
  return { summarizer, pending, summaryIn };
}

function auditLog(log: PositionedLogEvent[], model: ReturnType<typeof scriptedModel>) {
  const entries = new Map(
    log.flatMap((event) => (event.type === "entry_appended" ? [[event.entry.id, event.entry] as const] : [])),
  );
  const ancestorsOf = (entry: Entry) => {
    const ancestors: Entry[] = [];
    for (let parent = entries.get(entry.parentId!); parent; parent = entries.get(parent.parentId!))
      ancestors.unshift(parent);
    return ancestors;
  };
  const committed = new Set<unknown>();
  const openByThread = new Map<number | undefined, { id: string; customInstructions?: string }>();
  for (const event of log) {
    const open = openByThread.get(event.thread);
    if (event.type === "compaction_started" || event.type === "navigation_started") {
      expect(open).toBeUndefined();
      openByThread.set(event.thread, event.type === "compaction_started" ? event.run : event.navigation);
    }
    if (event.type !== "compaction_ended" && event.type !== "navigation_ended") continue;
    expect(open?.id).toBe(event.type === "compaction_ended" ? event.run.id : event.navigationId);
    outcomesSeen.add(
      `${event.type} ${event.outcome}${"degraded" in event && event.degraded ? " degraded" : ""}`,
    );

    const position = event.type === "compaction_ended" && !event.degraded ? event.entryPosition : undefined;
    if (position) {
      const { entry } = log[position - 1] as { entry: CompactionEntry };
      const summary = model.summaryIn(entry.summary)!;
      const before = ancestorsOf(entries.get(entry.firstKeptEntryId)!).filter(
        ({ type }) => type === "message" || type === "branch_summary",
      );
      expect(ancestorsOf(entry).map(({ id }) => id)).toContain(entry.firstKeptEntryId);
      expect(summary.covers).toEqual(before.map(({ id }) => id));
      expect(summary.instructions).toBe(open!.customInstructions);
      expect(committed.has(summary)).toBe(false);
      committed.add(summary);
    }
    openByThread.delete(event.thread);
  }
  return { unfinished: [...openByThread.values()] };
}

it.each(Array.from({ length: SEEDS }, (_, seed) => seed + 1))("seed %i", async (seed) => {
  const below = seededRandom(`simulation ${seed}`);
  const random = () => below(1e6) / 1e6;
  const pick = <Item>(items: Item[]) => items[below(items.length || 1)];
  const take = <Item>(items: Item[]) => items.splice(below(items.length || 1), 1)[0];
  const model = scriptedModel();
  const sqlite = await openSqliteStore({ memory: true });
  const [queued, delivered]: [Job[], Job[]] = [[], []];
  const queue = Object.assign(Object.create(sqlite.queue) as typeof sqlite.queue, {
    enqueue: async (job: Job) => void queued.push(job),
    remove: async () => {},
  });
  let time = Date.now();
  const config = { retry: { maxRetries: 1 }, compaction: { maxWaitMs: 0 } };
  const engines = [0, 1].map(() =>
    createEngine({ store: { ...sqlite, queue }, config, summarizer: model.summarizer, now: () => time }),
  );
  const sessions = () => pick(engines)!.sessions("acme");
  const readLog = async () =>
    (await Array.fromAsync((await engines[0]!.open("acme", ID)).eventPages(0))).flat();

  const running = new Set<Promise<unknown>>();
  const surprises: unknown[] = [];
  function begin(work: Promise<unknown>) {
    const settled = work
      .catch((error: unknown) => error instanceof TurnfoldError || surprises.push(error))
      .finally(() => running.delete(settled));
    running.add(settled);
  }
  const run = (job: Job | undefined) =>
    job && begin(pick(engines)!.handleJob(job, new AbortController().signal));

  let serial = 0;
  let entryIds: string[] = [];
  let history: Message[] = [];
  const newTurn = (): Message[] => [
    user(`Ask ${++serial}`),
    calling(`c${serial}`),
    result(`c${serial}`, words(random() < 0.04 ? 6000 : random() * 900)),
    assistant(`Done ${serial}`),
  ];
  const append = () =>
    begin(
      sessions()
        .append(ID, { format: "openai-chat", messages: newTurn() })
        .then((appended) => entryIds.push(...appended.entryIds)),
    );
  // After a delete, a command that was under way can make the session again before its window is set.
  let hasWindow = false;
  const create = async () => (hasWindow = Boolean(await sessions().configure(ID, { contextWindow: 6000 })));

  const steps: Array<[weight: number, step: () => unknown]> = [
    [22, append],
    [8, () => begin(sessions().compact(ID, { customInstructions: `Run ${++serial}` }))],
    [
      4,
      () => begin(sessions().overflow(ID, { error: overflowError, maxWaitMs: random() < 0.5 ? 0 : 30_000 })),
    ],
    [3, () => begin(sessions().abort(ID))],
    [
      4,
      () =>
        begin(
          sessions().navigate(ID, { targetId: pick(entryIds.slice(-40)) ?? null, summarize: random() < 0.5 }),
        ),
    ],
    [
      4,
      () =>
        begin(
          sessions().sync(ID, {
            format: "openai-chat",
            messages: (history = [
              ...history.slice(0, random() < 0.4 ? -4 : undefined),
              ...newTurn(),
              ...newTurn(),
            ]),
          }),
        ),
    ],
    [
      4,
      () =>
        begin(
          sessions()
            .context(ID)
            .then(({ tokens, overLimit }) =>
              expect(!hasWindow || overLimit || tokens <= 4500, `${tokens} tokens`).toBe(true),
            ),
        ),
    ],
    [
      22,
      () => {
        const job = take(queued);
        if (job && delivered.push(job) && random() > 0.05) run(job);
      },
    ],
    [5, () => run(pick(delivered.slice(-4)))],
    [16, () => take(model.pending)?.(random() < 0.65)],
    [2, () => ((time += 400_000), engines[0]!.sweep())],
    [
      0.4,
      async () => {
        auditLog(await readLog(), model);
        hasWindow = false;
        await sessions().delete(ID);
        entryIds = [];
        await create();
      },
    ],
  ];
  const totalWeight = steps.reduce((sum, [weight]) => sum + weight, 0);

  await create();
  for (let step = 0; step < STEPS; step++) {
    let roll = random() * totalWeight;
    await steps.find(([weight]) => (roll -= weight) < 0)![1]();
    for (let ticks = below(8); ticks > 0; ticks--) await setImmediate();
  }

  // No dead end: with a healthy model and only the sweeper's help, all work ends and every caller is answered.
  queued.length = 0;
  for (
    let rounds = 0;
    running.size > 0 || (await engines[0]!.open("acme", ID)).state.threads.some(({ work }) => work);
    rounds++
  ) {
    expect(rounds).toBeLessThan(5000);
    for (const finish of model.pending.splice(0)) finish(true);
    if (running.size === 0 || rounds % 50 === 49) time += 400_000;
    await engines[0]!.sweep();
    for (const job of queued.splice(0)) run(job);
    await setImmediate();
  }
  const log = await readLog();
  expect(surprises).toEqual([]);
  expect(auditLog(log, model)).toEqual({ unfinished: [] });
  expect((await engines[1]!.open("acme", ID)).state).toEqual(log.reduce(evolve, EMPTY_STATE));
  await sessions().append(ID, { format: "openai-chat", messages: newTurn() });
  expect(await sessions().context(ID)).toMatchObject({ overLimit: false });
  await sqlite.close();
});

afterAll(() => {
  const outcomes = ["committed", "committed degraded", "aborted", "failed"].map(
    (outcome) => `compaction_ended ${outcome}`,
  );
  expect([...outcomesSeen]).toEqual(
    expect.arrayContaining([...outcomes, "navigation_ended moved", "navigation_ended aborted"]),
  );
});
