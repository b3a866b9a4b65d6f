import { TurnfoldError } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { ID, turns, useEngines, user, WINDOW } from "../engine/harness.ts";
import { seededRandom } from "../faults/random.ts";
import { isFullRun } from "../support/full-run.ts";
import { eventsOf, exported, madeUp, textOf, writeBusySession } from "./conversations.ts";

type Events = ReturnType<typeof eventsOf>;
type Place = [holder: Events[number], key: string];

describe("an uploaded log", () => {
  const start = useEngines("sqlite");
  let written: Promise<string> | undefined;
  const busyLog = () =>
    (written ??= start({ session: null }).then(async ({ sessions }) => {
      await writeBusySession(sessions, ID);
      return exported(sessions, ID);
    }));

  async function expectRefusal(file: string, message: RegExp, setup: Parameters<typeof start>[0] = {}) {
    const { sessions, store } = await start({ session: null, runJobs: false, ...setup });
    const error = await sessions.import(ID, [file]).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: expect.stringMatching(/invalid_request|too_large/) });
    expect(error.message).toMatch(message);
    expect(await store.log.list("acme", 10)).toEqual([]);
  }

  it("may have other line ends, a byte-order mark, blank lines, and any chunks", async () => {
    const { sessions } = await start({ session: null, runJobs: false });
    const file = await busyLog();
    await sessions.import(ID, `\uFEFF\n${file.replaceAll("\n", " \r\n\r\n").trimEnd()}`.match(/[^]{1,97}/g)!);
    expect(eventsOf(await exported(sessions, ID)).slice(0, -2)).toEqual(eventsOf(file));
  });

  it.each<[string, (file: string) => string, RegExp]>([
    ["cut inside a line", (file) => file.slice(0, 30_000), /line \d+: The log is cut short/],
    ["cut after a line", (file) => file.split("\n").slice(0, 20).join("\n"), /cut short: it has 19 of its/],
    ["edited", (file) => file.replace("Question 1?", "Question 7?"), /changed after its export/],
    ["short of a line", (file) => file.replace(/.*\n(?=.*\n$)/, ""), /its header says/],
    ["pasted into Markdown", (file) => `\`\`\`json\n${file}\`\`\``, /line 1: .*one JSON object on each line/],
    ["given twice", (file) => file + file, /A file holds one session/],
    ["from a later release", (file) => file.replace('"formatVersion":2', '"formatVersion":9'), /Upgrade/],
  ])("is refused if it is %s", async (_name, change, message) =>
    expectRefusal(change(await busyLog()), message),
  );

  const first = (events: Events, type: string) =>
    events.find((event) => (event.entry?.type ?? event.type) === type);
  const stamped = (event: object) => ({ ...event, at: 1 });
  const many = (count: number, event: object) => Array.from({ length: count }, () => stamped(event));
  const run = { id: "r", reason: "manual", startedAt: 1 };

  it.each<[string, (events: Events) => unknown, RegExp]>([
    [
      "an entry that is its own parent",
      (events) => (first(events, "message").parent = events.indexOf(first(events, "message")) + 1),
      /parent: must be/,
    ],
    [
      "a cycle of parents' ids",
      (events) => (first(events, "message").entry.parentId = first(events, "compaction").entry.id),
      /parentId/,
    ],
    [
      "an id used twice",
      (events) => (first(events, "label").entry.id = first(events, "message").entry.id),
      /entry.id/,
    ],
    [
      "a stored difference",
      (events) => events.push({ type: "difference", of: "configured", from: [events.length + 1], zstd: "" }),
      /type: is not/,
    ],
    [
      "a message of another format",
      (events) => (first(events, "message").entry.message = { role: "robot" }),
      /message/,
    ],
    ["a cut that is no entry", (events) => (first(events, "compaction").keptFrom = 1), /keptFrom/],
    [
      "a message counted as nothing",
      (events) => (events.find(({ role }) => role === "tool").tokens = 0),
      /far below/,
    ],
    [
      "a context counted as nothing",
      (events) => (events.findLast(({ totals }) => totals).totals.tokens = 0),
      /far below/,
    ],
    [
      "a prompt counted as nothing",
      (events) =>
        events.push(
          stamped({ type: "configured", changes: { system: { value: "word ".repeat(9000), tokens: 1 } } }),
        ),
      /system.tokens/,
    ],
    [
      "settings out of range",
      (events) =>
        events.push(stamped({ type: "configured", changes: { settings: { retry: { maxRetries: 1e9 } } } })),
      /maxRetries/,
    ],
    [
      "too much metadata",
      (events) =>
        events.push(stamped({ type: "configured", changes: { metadata: { a: "x".repeat(20_000) } } })),
      /metadata/,
    ],
    [
      "too many threads",
      (events) => events.push(...many(20, { type: "thread_opened", sameLineage: true, without: [] })),
      /at most 16 threads/,
    ],
    [
      "no main thread",
      (events) => events.splice(3, Infinity, stamped({ type: "thread_closed" })),
      /main thread/,
    ],
    [
      "endless calls to hooks",
      (events) =>
        events.push(
          ...many(1100, { type: "compaction_ended", run, outcome: "failed", willRetry: false, notify: true }),
        ),
      /hooks/,
    ],
    [
      "a compaction with no task",
      (events) =>
        events.push(stamped({ type: "compaction_started", run: { ...run, guarded: false, rounds: 0 } })),
      /cannot be finished/,
    ],
    [
      "a session that stays hidden",
      (events) => events.push(stamped({ type: "log_received" })),
      /unfinished import/,
    ],
    [
      "a task id that is a key of the queue",
      (events) => (first(events, "draft_requested").task.id = "a:b"),
      /task.id/,
    ],
  ])("is refused if it is made up, with %s", async (_name, change, message) => {
    const events = eventsOf(await busyLog());
    change(events);
    await expectRefusal(madeUp(events), message);
  });

  it.each([
    [{ sessionEntries: 20 }, /limits.sessionEntries/],
    [{ sessionBytes: 50_000 }, /limits.sessionBytes/],
    [{ nesting: 2 }, /limits.nesting/],
  ])("is held to the limits %o", async (limits, message) =>
    expectRefusal(await busyLog(), message, { config: { limits } }),
  );

  it("is either refused or works, whichever of its values is changed", async () => {
    const from = await start({ session: { contextWindow: WINDOW }, runJobs: false });
    await from.add(turns(14));
    const files = [await busyLog(), await exported(from.sessions, ID)];
    const { sessions, observed } = await start({ session: null, config: { summarizer: { model: null } } });
    const random = seededRandom("made-up logs");
    const pick = <Item>(items: Item[]) => items[random(items.length)]!;
    const isClear = (error: unknown) => {
      if (!(error instanceof TurnfoldError) || error.status === 500) throw error;
    };
    const places = (value: Events[number]): Place[] =>
      Object.keys(value).flatMap((key) => [
        [value, key] as Place,
        ...(value[key] && typeof value[key] === "object" ? places(value[key]) : []),
      ]);

    const rounds = isFullRun ? 1000 : 150;
    let accepted = 0;
    for (let round = 0; round < rounds; round++) {
      const events = eventsOf(pick(files));
      const type = pick([...new Set(events.map((event) => event.entry?.type ?? event.type))]);
      const event = events.findLast((other) => (other.entry?.type ?? other.type) === type);
      const [holder, key] = pick(places(event));
      const alike = events.flatMap(places).flatMap(([other, name]) => (name === key ? [other[name]] : []));
      holder[key] = structuredClone(
        pick([
          pick(alike),
          pick([undefined, null, 0, 1, -1, 1e15, "", "x", [], {}, [7]]),
          pick([0, 9, 30, events.length]),
        ]),
      );
      if (random(10) === 0) events.splice(events.indexOf(event), 1);

      const id = `s${round}`;
      try {
        if (!(await sessions.import(id, [madeUp(events)]).catch(isClear))) continue;
        accepted++;
        await sessions.context(id).catch(isClear);
        await sessions.append(id, { format: "openai-chat", messages: [user("Go on.")] }).catch(isClear);
        await sessions.sync(id, { format: "openai-chat", messages: turns(15) }).catch(isClear);
        await sessions.recall(id, { q: "Question" }).catch(isClear);
        await sessions.export(id).then(textOf).catch(isClear);
        await sessions.delete(id);
      } catch (cause) {
        throw new Error(`${type}: ${key} = ${JSON.stringify(holder[key])}`, { cause });
      }
    }
    expect(accepted).toBeGreaterThan(rounds / 10);
    expect(accepted).toBeLessThan(rounds * 0.9);
    expect(observed.filter(({ type }) => type === "background_error")).toEqual([]);
  }, 300_000);
});
