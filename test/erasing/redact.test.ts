import type { Context, ContextPlan, Message, SyncRequest } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import {
  assistant,
  calling,
  expectSendable,
  ID,
  NO_DRAFTS,
  result,
  turns,
  useEngines,
  user,
  WINDOW,
  words,
} from "../engine/harness.ts";
import { followRecipe } from "../histories/follow-recipe.ts";
import { erased, MARK, recordsOf, SECRET } from "./records.ts";

const callWith = (id: string, args: string): Message => ({
  role: "assistant",
  content: null,
  tool_calls: [{ id, type: "function", function: { name: "run", arguments: args } }],
});

const leak = (id: string): Message[] => [
  user(`Use the key ${SECRET} for ${id}`),
  callWith(id, JSON.stringify({ command: `curl -u ${SECRET}`, [SECRET]: true })),
  result(id, `Signed in with ${SECRET}`),
  assistant(`Done with ${id}.`),
];
const HISTORY = [
  { role: "system", content: `Deploy with ${SECRET}` },
  ...leak("a"),
  ...turns(8),
  ...leak("b"),
];
const TOOLS = [{ type: "function", function: { name: "run", description: `Runs as ${SECRET}` } }];

describe.each(["sqlite", "redis", "postgres"] as const)("redact on %s", (kind) => {
  const startEngine = useEngines(kind);

  async function start(...setup: Parameters<typeof startEngine>) {
    const world = await startEngine(...setup);
    return {
      ...world,
      sync: async <Reply = Context>(messages: Message[], rest: Partial<SyncRequest> = {}) =>
        (await world.sessions.sync(ID, { format: "openai-chat", messages, ...rest })) as Reply,
      redact: (text = SECRET) => world.sessions.redact(ID, { text }),
      records: () => recordsOf(world.engine, "acme", ID),
    };
  }

  it("erases every copy, keeps each event at its position, and records that it did", async () => {
    const { sessions, sync, redact, records, log, entries, observed } = await start();
    for (const day of [1, 2, 3])
      await sync(HISTORY, {
        system: `${words(400)} ${SECRET} on day ${day}`,
        tools: TOOLS,
        metadata: { [SECRET]: SECRET },
      });
    await sessions.label(ID, { targetId: (await entries())[0]!.id, label: `Has ${SECRET}` });
    await sessions.compact(ID, { customInstructions: `Mention ${SECRET}` });
    const before = await log();
    const copies = JSON.stringify(before).split(SECRET).length - 1;
    expect(copies).toBeGreaterThan(18);

    expect(await redact()).toEqual({ places: copies });
    expect(await records()).not.toContain(SECRET);
    const after = await log();
    expect(after.slice(0, before.length).map(({ type }) => type)).toEqual(before.map(({ type }) => type));
    expect(after[before.length]).toMatchObject({ type: "text_redacted", places: copies });
    expect(await entries()).toEqual(
      erased(before.flatMap((event) => ("entry" in event ? [event.entry] : []))),
    );
    expect((await sessions.recall(ID, { q: SECRET })).hits).toEqual([]);
    expectSendable(await sessions.context(ID));
    expect(JSON.stringify(observed)).not.toContain(SECRET);
    expect(await redact()).toEqual({ places: 0 });
  });

  it("matches the old history, raw or as it was served, with no new entry", async () => {
    const { sessions, sync, redact, records, entries } = await start();
    await sync(HISTORY);
    await sessions.compact(ID);
    const old = await sync(HISTORY);
    await redact();
    const { length } = await entries();
    const wanted = erased(old.messages);

    for (const history of [HISTORY, erased(HISTORY), old.messages, wanted]) {
      expect((await sync(history)).messages).toEqual(wanted);
      expect(followRecipe(history, await sync<ContextPlan>(history, { reply: "plan" }))).toEqual(wanted);
    }
    expect(await entries()).toHaveLength(length);

    let [history, cursor] = [HISTORY, old.cursor];
    for (const added of [leak("c"), leak("d")]) {
      const plan = await sync<ContextPlan>([HISTORY[0]!, ...added], { after: cursor, reply: "plan" });
      [history, cursor] = [[...history, ...added], plan.cursor];
      wanted.push(...erased(added));
      expect(followRecipe(history, plan)).toEqual(wanted);
    }
    expect((await sync(history)).messages).toEqual(wanted);
    expect(await entries()).toHaveLength(length + 8);
    expect(await records()).not.toContain(SECRET);
  });

  it("keeps the text out of whatever is sent later", async () => {
    const { sessions, add, sync, redact, records, entries, standIn } = await start();
    await add(leak("a"));
    await redact();
    const { entryIds } = await add([...leak("a").slice(0, 1), ...turns(8)]);
    await sessions.configure(ID, { system: SECRET, tools: TOOLS, metadata: { key: SECRET } });
    await sessions.label(ID, { targetId: entryIds[0]!, label: SECRET });
    await sessions.compact(ID, { customInstructions: SECRET });
    const { length } = await entries();
    const history = [...leak("a"), ...leak("a").slice(0, 1), ...turns(8)];
    const context = await sync(history, { system: SECRET, tools: TOOLS });
    expect(context).toMatchObject({ system: MARK, redacted: { system: MARK, tools: erased(TOOLS) } });
    expect(await entries()).toHaveLength(length);

    const served = [];
    for (let turn = 0; turn < 4; turn++)
      served.push(
        await sync([user(`At ${turn} o'clock, ${SECRET}`), ...history.slice(1), ...turns(turn + 1, 8)]),
      );
    await sessions.navigate(ID, {
      targetId: entryIds[1]!,
      summarize: true,
      customInstructions: SECRET,
      label: SECRET,
    });
    expect(JSON.stringify([served, standIn.summaryRequests]) + (await records())).not.toContain(SECRET);
  });

  it("erases the parts that shortening and the journal have clipped", async () => {
    const { sessions, add, redact, records } = await start({
      session: { contextWindow: WINDOW, settings: { compaction: { drafts: false, fold: true } } },
    });
    // Wherever a clip falls, it is inside the text.
    const long = Array.from({ length: 60 }, (_, index) => `Zq${index}x8W`).join("");
    await add([user("Read it"), calling("a"), result("a", `${long} `.repeat(300))]);
    expect((await sessions.context(ID)).warnings).toContain("messages_shortened");
    await add([callWith("b", JSON.stringify({ command: `login ${long}` })), result("b", "ok"), ...turns(12)]);
    expect(JSON.stringify(await sessions.context(ID))).toMatch(/Zq0x8W[^ ]*…/);
    const { contextTokens } = await sessions.status(ID);

    await redact(long);
    expect(await records()).not.toMatch(/Zq\d+x8W/);
    const context = await sessions.context(ID);
    expectSendable(context);
    expect(context.tokens).toBeLessThan(contextTokens);
  });

  it("counts the context again", async () => {
    const { sessions, add, sync, redact } = await start();
    const long = words(1000, "secret");
    await sync([user(long), assistant("Noted"), user("A reminder")]);
    await sync([user(long), assistant("Noted")]);
    await add([user(long)]);
    await redact(long);
    const { contextTokens } = await sessions.append("fresh", {
      format: "openai-chat",
      messages: [user(MARK), assistant("Noted"), user(MARK)],
    });
    expect((await sessions.status(ID)).contextTokens).toBe(contextTokens);
  });

  it("refuses a text that is structure, without quoting it, and changes nothing", async () => {
    const { add, redact, records } = await start();
    await add([callWith("call_70413", "{}"), result("call_70413", "ok")], {
      ids: ["entry-one", "entry-two"],
    });
    const before = await records();
    for (const text of [
      '"type"',
      "assistant",
      "tool_calls",
      "call_70413",
      "entry-one",
      "entry_appended",
      "redacted",
      "openai-chat",
    ]) {
      const error = await redact(text).catch((thrown: Error) => thrown);
      expect(error, text).toMatchObject({ code: "invalid_request" });
      if (text !== "redacted") expect((error as Error).message).not.toContain(text);
    }
    expect(await records()).toBe(before);
  });

  it("takes 20 texts, and a text that holds an earlier one", async () => {
    const { add, sessions, redact } = await start();
    await add([user(SECRET)]);
    await redact(SECRET.slice(8, 20));
    expect(await redact()).toEqual({ places: 1 });
    await add([assistant(SECRET)]);
    expect((await sessions.context(ID)).messages).toEqual([user("[redacted 2]"), assistant("[redacted 2]")]);
    for (let count = 2; count < 20; count++) await redact(`another ${count}`);
    await expect(redact("one too many")).rejects.toMatchObject({ code: "too_large" });
  });

  it("loses no append of this process or another, and erases those too", async () => {
    const { add, another, redact, records, entries } = await start({ session: {} });
    const other = await another(false);
    await add(Array.from({ length: 1000 }, (_, index) => user(`${index} ${SECRET}`)));
    const acknowledged: string[] = [];
    const done = new AbortController();
    const write = async (append: (messages: Message[]) => Promise<{ entryIds: string[] }>) => {
      while (!done.signal.aborted) {
        acknowledged.push(...(await append([user(SECRET)])).entryIds);
        // With no pause at all, one writer can win every race until the other gives up.
        await new Promise((resolve) => setTimeout(resolve, 1));
      }
    };
    const writers = [
      write(add),
      write((messages) => other.sessions.append(ID, { format: "openai-chat", messages })),
    ];
    await redact().finally(() => done.abort());
    await Promise.all(writers);
    expect(acknowledged.length).toBeGreaterThan(1);
    expect(
      (await entries())
        .slice(1000)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(acknowledged.sort());
    expect(await records()).not.toContain(SECRET);
  });

  it("finishes two redactions that start at once in two processes", async () => {
    const { add, another, redact, records } = await start({ session: {} });
    const other = await another(false);
    await add(Array.from({ length: 600 }, () => user(`${SECRET} and hunter2`)));
    const answers = await Promise.all([redact(), other.sessions.redact(ID, { text: "hunter2" })]);
    expect(answers).toEqual([{ places: 600 }, { places: 600 }]);
    expect(await records()).not.toMatch(new RegExp(`${SECRET}|hunter2`));
  });

  it("has a running compaction start again, while its caller and an event stream wait", async () => {
    const { sessions, add, redact, records, standIn, summaryRequested } = await start({
      session: { ...NO_DRAFTS, settings: { ...NO_DRAFTS.settings, retry: { maxRetries: 0 } } },
      standIn: { summaryDelayMs: 60_000 },
    });
    await add([...leak("a"), ...turns(8)]);
    const events = await sessions.events(ID);
    const compacting = sessions.compact(ID);
    await summaryRequested();
    standIn.options.summaryDelayMs = 0;
    await redact();
    expect((await compacting).summary).toContain(MARK);
    expect(JSON.stringify(standIn.summaryRequests.at(-1))).not.toContain(SECRET);
    for await (const { event } of events)
      if (event.type === "compaction_end") {
        expect(event.result!.summary).toContain(MARK);
        break;
      }
    expect.assertions(5);
    expect(await records()).not.toContain(SECRET);
  });

  it("answers a whole history that waits for a summary meanwhile", async () => {
    const { sync, redact, standIn, summaryRequested, entries } = await start({
      standIn: { summaryDelayMs: 60_000 },
    });
    const history = [...leak("a"), ...turns(13), ...leak("b")];
    const waiting = sync(history, { system: SECRET });
    await summaryRequested();
    standIn.options.summaryDelayMs = 0;
    await redact();
    const context = await waiting;
    expect(context).toMatchObject({ compacted: true, degraded: false, redacted: { system: MARK } });
    expect(JSON.stringify(context)).not.toContain(SECRET);
    expect(await entries()).toHaveLength(history.length + 1);
  });

  it("keeps a recall handle valid", async () => {
    const { sessions, engine, add, redact, compactions } = await start({
      session: { ...NO_DRAFTS, tools: [{ name: "mcp__turnfold__recall" }] },
    });
    const { entryIds } = await add([...leak("a"), ...turns(6)]);
    await sessions.compact(ID);
    const { recallHandle } = (await compactions()).at(-1)!;
    await redact();
    const source = await engine.openHandle("acme", recallHandle!);
    expect((await source.read(entryIds[0]!, {})).text).toBe(`Use the key ${MARK} for a`);
  });

  it("has another process drop that session from its memory, and no other", async () => {
    const { sessions, add, another, redact } = await start();
    const other = await another(false);
    await add(leak("a"));
    await sessions.append("next", { format: "openai-chat", messages: [user("Hello")] });
    for (const id of [ID, "next"]) await other.sessions.context(id);
    const {
      ref,
      runtime: { cache },
    } = await other.engine.open("acme", ID);
    const held = () => JSON.stringify([cache.get(ref), [...(cache.entriesOf(ref) ?? [])]]);
    expect(held()).toContain(SECRET);
    await redact();
    await expect.poll(held, { timeout: 10_000 }).not.toContain(SECRET);
    expect(cache.get({ tenant: "acme", id: "next" })).toBeDefined();
  });
});
