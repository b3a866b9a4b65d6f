/**
 * Mixes every habit with edits, on two processes. Each message carries a mark, and the summarizer copies the marks
 * that it is shown, so a context tells exactly which messages it holds. `TURNFOLD_HISTORY_RUNS` runs more cases.
 */
import { textOf } from "@turnfold/core";
import { createEngine } from "@turnfold/engine";
import type { Context, ContextPlan, Message } from "@turnfold/protocol";
import { openSqliteStore } from "@turnfold/store-sqlite";
import type { Summarizer } from "@turnfold/summarizer";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { assistant, calling, expectSendable, ID, result, user, words } from "../engine/harness.ts";
import { followRecipe } from "./follow-recipe.ts";

const WINDOW = 8000;
const marksIn = (value: unknown) => new Set(JSON.stringify(value).match(/mk\d+z/g));

const summarizer: Summarizer = {
  method: "model",
  async summarize({ history, turnPrefix, previousSummary }) {
    const marks = marksIn([
      previousSummary,
      [...history, ...turnPrefix].map(({ view }) => textOf(view.parts)),
    ]);
    return { method: "model", body: `Seen: ${[...marks].join(" ")}` };
  },
};

const place = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
const size = fc.oneof(
  { weight: 20, arbitrary: fc.integer({ min: 1, max: 900 }) },
  { weight: 1, arbitrary: fc.constant(7000) },
);
const HABITS = ["reminder", "gluedText", "clock", "profile", "signedUrl", "trim", "systemClock"] as const;
const step = fc.record({
  change: fc.oneof(
    { weight: 14, arbitrary: fc.constantFrom("none" as const) },
    { weight: 5, arbitrary: fc.constantFrom("revise", "rename", "remove", "regenerate", "editAndTruncate") },
  ),
  at: fc.oneof(
    place,
    fc.nat(99).map((percent) => percent / 100),
  ),
  toggle: fc.option(fc.constantFrom(...HABITS), { freq: 2 }),
  beside: fc.constantFrom(
    ...Array<undefined>(8),
    "title",
    "titleOnStart",
    "titleOnWhole",
    "subAgent",
    "twice",
  ),
  size,
  usesTool: fc.boolean(),
  process: fc.nat(1),
});
const steps = fc.array(step, { minLength: 15, maxLength: 45, size: "max" });

it("serves valid contexts that end as sent, lose nothing, and hold nothing that the caller took back", async () => {
  const seen = { compacted: 0, ahead: 0, withdrawn: 0, trimmedAndCompacted: 0 };
  await fc.assert(
    fc.asyncProperty(steps, fc.integer({ min: 6, max: 40 }), async (script, trimTo) => {
      const store = await openSqliteStore({ memory: true });
      const engines = [0, 1].map(() => createEngine({ store, summarizer }));
      const work = await engines[0]!.startWork({ concurrency: 2 });
      let serial = 0;
      const text = (tokens = 1) => `mk${++serial}z ${words(tokens)}`;
      const habits = new Set<(typeof HABITS)[number]>();
      const profile = { current: user(text()) };
      const history: Message[] = [user(text())];
      const helper: Message[] = [user(text())];
      const takenBack = new Set<string>();
      let lastSent: Message[] = [];
      let lastExtras = new Set<string>();
      let wasTrimmed = false;

      function build(): { messages: Message[]; extras: Set<string> } {
        let messages = habits.has("trim") ? history.slice(-trimTo) : [...history];
        while (messages[0]!.role === "tool") messages = messages.slice(1);
        wasTrimmed ||= messages.length < history.length;
        const last = messages.at(-1)!;
        if (habits.has("gluedText") && last.role === "user")
          messages[messages.length - 1] = { ...last, content: `${text(30)} ${String(last.content)}` };
        if (habits.has("reminder")) messages.push(user(text()));
        const url = `https://files.example/a.png?Expires=${serial}&Signature=${serial}`;
        if (habits.has("signedUrl"))
          messages.unshift({ role: "user", content: [{ type: "image_url", image_url: { url } }] });
        if (habits.has("profile")) messages.unshift(profile.current);
        if (habits.has("clock")) messages.unshift(user(text()));
        const system = {
          role: "system",
          content: `You are the agent for billing. ${habits.has("systemClock") ? serial : ""}`,
        };
        return { messages: [system, ...messages], extras: marksIn(messages).difference(marksIn(history)) };
      }

      try {
        for (const { change, at, toggle, beside, size, usesTool, process } of script) {
          const sessions = engines[process]!.sessions("acme");
          const sync = (messages: Message[], reply?: "plan") =>
            sessions.sync(ID, {
              format: "openai-chat",
              contextWindow: WINDOW,
              messages: structuredClone(messages),
              reply,
            });
          const check = (context: Context, messages: Message[]) => {
            expectSendable(context, WINDOW * 0.75);
            expect(context.messages[0]).toEqual(messages[0]);
            const newest = context.messages.at(-1)!;
            if (!String(newest.content).includes("characters left out"))
              expect(newest).toEqual(messages.at(-1));
            expect(marksIn(newest)).toEqual(marksIn(messages.at(-1)));
          };

          if (toggle && !habits.delete(toggle)) habits.add(toggle);
          const index = Math.floor(at * history.length);
          const target = history[index]!;
          const before = marksIn(history);
          if (change === "revise" && target.content) history[index] = { ...target, content: text(20) };
          if (change === "rename" && target.role === "user")
            history[index] = { ...target, name: `user${++serial}` };
          if (change === "remove" && index > 0 && target.content && target.role !== "tool")
            history.splice(index, 1);
          if (change === "regenerate" && history.length > 2)
            history.length = history.findLastIndex(({ role }) => role === "assistant");
          if (change === "editAndTruncate" && target.role === "user")
            history.splice(index, Infinity, user(text(20)));
          if (history.length === 0) history.push(user(text()));
          if (at < 0.3) profile.current = user(text());
          history.push(
            ...(usesTool
              ? [calling(`c${++serial}`), result(`c${serial}`, text(size))]
              : [assistant(text(size / 4)), user(text(size))]),
          );

          const { messages, extras } = build();
          // Text that goes missing before all that is still sent may have been trimmed.
          const firstKept = lastSent.findIndex(
            (message) => history.includes(message) && messages.includes(message),
          );
          const visible = marksIn(firstKept < 0 ? [] : lastSent.slice(firstKept));
          const gone = before.union(lastExtras).difference(marksIn([history, messages]));
          for (const mark of change === "revise" && !wasTrimmed && habits.size === 0 && !toggle
            ? gone
            : gone.intersection(visible))
            takenBack.add(mark);
          for (const mark of marksIn(messages)) takenBack.delete(mark);
          [lastSent, lastExtras] = [messages, extras];

          const [context] = (await Promise.all([
            sync(messages),
            ...(beside === "twice" ? [sync(messages)] : []),
          ])) as [Context];
          check(context, messages);
          const marks = marksIn(context.messages);
          expect([...marks.intersection(takenBack)]).toEqual([]);
          if (!context.degraded) expect([...marksIn(messages).difference(marks)]).toEqual([]);
          const plan = (await sync(messages, "plan")) as ContextPlan;
          expect(followRecipe(messages, plan)).toEqual(context.messages);

          const mark = [...takenBack].at(-1);
          const { hits } = mark
            ? await sessions.recall(ID, { q: mark, branch: context.branch })
            : { hits: [] };
          expect([...marksIn(hits).intersection(takenBack)]).toEqual([]);
          seen.compacted += Number(context.compacted);
          seen.ahead += Number(context.compacted && plan.summaryMessage === null);
          seen.withdrawn += Number(context.compacted && takenBack.size > 0);
          seen.trimmedAndCompacted += Number(context.compacted && habits.has("trim"));

          const titleSystem = { role: "system", content: "Write a title." };
          if (beside === "subAgent") helper.push(assistant(text(size / 4)), user(text(size)));
          const side = {
            title: [titleSystem, user(text())],
            titleOnStart: [titleSystem, messages[1]!, user(text())],
            titleOnWhole: [titleSystem, ...messages.slice(1), user(text())],
            subAgent: [{ role: "system", content: "Research this." }, ...helper],
          }[beside as string];
          if (!side) continue;
          const answer = (await sync(side)) as Context;
          check(answer, side);
          if (beside !== "titleOnWhole") expect(marksIn(answer.messages)).toEqual(marksIn(side));
        }
      } finally {
        await work.close(0);
        await store.close();
      }
    }),
    { seed: 20_270_102, numRuns: Number(process.env.TURNFOLD_HISTORY_RUNS ?? 30), endOnFailure: true },
  );
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(10);
}, 600_000);
