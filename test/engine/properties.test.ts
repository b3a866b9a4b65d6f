import { BRIDGE_TEXT, type CompactionEntry, EMPTY_STATE, evolve, MISSING_RESULT_TEXT } from "@turnfold/core";
import { createEngine, type Store } from "@turnfold/engine";
import type { Entry, Message } from "@turnfold/protocol";
import { openSqliteStore } from "@turnfold/store-sqlite";
import type { Summarizer } from "@turnfold/summarizer";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { assistant, calling, expectSendable, ID, result, user, words } from "./harness.ts";

const WINDOW = 6000;
const size = fc.oneof(
  { weight: 12, arbitrary: fc.integer({ min: 1, max: 700 }) },
  { weight: 1, arbitrary: fc.integer({ min: 3000, max: 9000 }) },
);
/** Parallel calls with ids that come back later, some of which never get a result. */
const toolRound = fc
  .uniqueArray(
    fc.record({ id: fc.constantFrom("a", "b", "c", "d"), size, answered: fc.integer({ min: 0, max: 7 }) }),
    { minLength: 1, maxLength: 3, selector: ({ id }) => id },
  )
  .map((calls) => [
    calling(...calls.map(({ id }) => id)),
    ...calls.filter(({ answered }) => answered).map(({ id, size: tokens }) => result(id, words(tokens))),
  ]);
const step = fc.oneof(
  { weight: 4, arbitrary: toolRound.map((round) => [...round, assistant("Read.")]) },
  { weight: 3, arbitrary: size.map((tokens) => [user(words(tokens, "user")), assistant("Noted.")]) },
  { weight: 1, arbitrary: fc.constant("compact" as const) },
);
const sessionSteps = fc.array(step, { minLength: 10, maxLength: 45, size: "max" });

/** The same log with its snapshot and its index lost. */
function withoutCaches(store: Store): Store {
  const index = new Map<string, number>();
  const log: Store["log"] = Object.assign(Object.create(null) as Store["log"], {
    read: store.log.read.bind(store.log),
    readSnapshot: async () => undefined,
    lookup: async (_: unknown, keys: string[]) => keys.map((key) => index.get(key)),
    restoreIndex: async (_: unknown, pairs: Array<[string, number]>) =>
      pairs.forEach(([key, position]) => index.set(key, position)),
  });
  return { ...store, log };
}

it("holds on generated sessions: contexts are valid, no message falls between summary and tail, and replay agrees", async () => {
  let compactionsSeen = 0;
  await fc.assert(
    fc.asyncProperty(sessionSteps, async (steps) => {
      const spans: string[][] = [];
      const summarizer: Summarizer = {
        method: "model",
        async summarize({ history, turnPrefix, previousSummary }) {
          const earlier = spans[Number(/Span (\d+)/.exec(previousSummary ?? "")?.[1])] ?? [];
          return {
            method: "model",
            body: `Span ${spans.push([...earlier, ...[...history, ...turnPrefix].map(({ entryId }) => entryId)]) - 1}`,
          };
        },
      };
      const store = await openSqliteStore({ memory: true });
      const engine = createEngine({ store, summarizer });
      const work = await engine.startWork({ concurrency: 2 });
      const sessions = engine.sessions("acme");
      await sessions.configure(ID, { contextWindow: WINDOW });

      const sent: Message[] = [user("Begin."), assistant("Ready.")];
      await sessions.append(ID, { format: "openai-chat", messages: [...sent] });
      for (const next of steps) {
        if (next === "compact")
          await sessions
            .compact(ID)
            .catch((error: unknown) => expect(error).toMatchObject({ code: "nothing_to_compact" }));
        else {
          sent.push(...next);
          await sessions.append(ID, { format: "openai-chat", messages: next });
        }
        // The stand-in's rules: among them, no result without its call and no call without its result.
        const served = await sessions.context(ID);
        expectSendable(served, WINDOW * 0.75);
        // Two of the caller's own replies may follow one another here, but no user message follows another.
        const roles = served.messages.map(({ role }) => String(role)).join();
        expect(roles).not.toMatch(/(user|tool),user/);
      }
      await work.close(5000);

      const context = await sessions.context(ID);
      const { entries } = await sessions.entries(ID, { limit: 1000 });
      const messages = entries.filter(({ type }) => type === "message");
      expect(messages.map(({ message }) => message)).toEqual(sent);
      const compaction = entries.findLast(
        (entry: Entry): entry is CompactionEntry => entry.type === "compaction",
      );
      const summarized = compaction ? spans[Number(/Span (\d+)/.exec(compaction.summary)![1])]! : [];
      const kept = context.messages
        .slice(compaction ? 1 : 0)
        .filter(({ content }) => content !== MISSING_RESULT_TEXT && content !== BRIDGE_TEXT);
      expect(summarized).toEqual(messages.slice(0, summarized.length).map(({ id }) => id));
      expect(kept.map(({ role }) => role)).toEqual(sent.slice(summarized.length).map(({ role }) => role));
      if (compaction) compactionsSeen++;

      const fromSnapshot = await createEngine({ store }).open("acme", ID);
      expect(fromSnapshot.state).toEqual(
        (await Array.fromAsync(fromSnapshot.eventPages(0))).flat().reduce(evolve, EMPTY_STATE),
      );
      const replayed = createEngine({ store: withoutCaches(store) }).sessions("acme");
      expect(await replayed.context(ID)).toEqual(context);
      expect(await replayed.entry(ID, entries.at(-1)!.id)).toEqual(entries.at(-1));
      await store.close();
    }),
    { seed: 20_270_102, numRuns: 25 },
  );
  expect(compactionsSeen).toBeGreaterThan(20);
});
