import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createEngine } from "@turnfold/engine";
import { type Context, formatNameSchema, type Message } from "@turnfold/protocol";
import { openSqliteStore } from "@turnfold/store-sqlite";
import * as fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { user, words } from "../engine/harness.ts";
import { DIALECTS } from "../formats/dialects.ts";
import { history as storedHistory, TENANT } from "../stored-logs/scenario.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { erased, MARK, recordsOf, SECRET } from "./records.ts";

async function start(dataDir = scratchFolder({})) {
  const store = await openSqliteStore({ dataDir });
  const engine = createEngine({ store });
  const work = await engine.startWork({ concurrency: 2 });
  onTestFinished(() => work.close(0).then(() => store.close()));
  const files = () =>
    readdirSync(dataDir)
      .map((name) => readFileSync(join(dataDir, name), "latin1"))
      .join();
  return {
    engine,
    sessions: engine.sessions(TENANT),
    files,
    records: (id: string) => recordsOf(engine, TENANT, id),
  };
}

/** Its first and last parts are the same in every escaped form, so a search for them finds any copy. */
const secret = fc
  .array(fc.constantFrom('"', "\\", "/", "\n", "\t", " ", "é", "😀", "<", "u0041", "n", "$&"), {
    maxLength: 5,
  })
  .map((middle) => `Qz7k${middle.join("")}Xv9j`);
const asAscii = (text: string) =>
  JSON.stringify({ text }).replace(
    /[^ -~]|</g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
const forms = [
  (text: string) => text,
  (text: string) => JSON.stringify({ text }),
  (text: string) => JSON.stringify([JSON.stringify({ [text]: 1 })]).replaceAll("/", "\\/"),
  asAscii,
  () => "nothing",
];
const step = fc.record({
  form: fc.constantFrom(...forms),
  size: fc.constantFrom(10, 300, 900, 7000),
  isTool: fc.boolean(),
});

it("leaves no copy in any format or escaping, and the old history still matches", async () => {
  const { sessions, records } = await start();
  let runs = 0;
  const scenario = [
    fc.constantFrom(...formatNameSchema.options),
    secret,
    fc.array(step, { minLength: 1, maxLength: 10 }),
    fc.boolean(),
  ] as const;
  await fc.assert(
    fc.asyncProperty(...scenario, async (format, text, steps, fold) => {
      const [id, dialect] = [`run-${++runs}`, DIALECTS[format]];
      const sync = async (messages: Message[]) => (await sessions.sync(id, { format, messages })) as Context;
      await sessions.configure(id, {
        contextWindow: 8000,
        settings: { compaction: { fold, drafts: false } },
      });
      const history = dialect.user(`Begin with ${text}`);
      let served = await sync(history);
      for (const [index, { form, size, isTool }] of steps.entries()) {
        const body = `${form(text)} ${words(size, `step${index}`)} ${form(text)}`;
        history.push(
          ...(isTool
            ? [
                ...dialect.calls([`c${index}`], { value: form(text) }),
                ...dialect.results([`c${index}`], body),
              ]
            : [...dialect.reply(`Reply ${index} ${form(text)}`), ...dialect.user(body)]),
        );
        served = await sync(history);
      }

      expect((await sessions.redact(id, { text })).places).toBeGreaterThan(0);
      const { messages } = await sessions.context(id);
      const { entryCount } = await sessions.status(id);
      for (const again of [history, served.messages, messages])
        expect((await sync(again)).messages).toEqual(messages);
      expect((await sessions.status(id)).entryCount).toBe(entryCount);
      expect(
        ((await records(id)) + JSON.stringify(messages)).match(/.{0,40}(Qz7k|Xv9j).{0,40}/)?.[0],
      ).toBeUndefined();
    }),
    { seed: 16, numRuns: 25, endOnFailure: true },
  );
});

it("leaves no copy in SQLite's files", async () => {
  const { sessions, files } = await start();
  const messages = Array.from({ length: 300 }, (_, index) => user(`${words(index * 5)} ${SECRET}`));
  await sessions.sync("s", { format: "openai-chat", messages, system: SECRET, metadata: { key: SECRET } });
  expect(files()).toContain(SECRET);
  await sessions.redact("s", { text: SECRET });
  expect(files()).not.toContain(SECRET);
});

it("finds the text across the stretches of a long string, in a number, in a base64 file and in an address", async () => {
  const { sessions, records } = await start();
  const base64 = (text: string) => Buffer.from(text).toString("base64");
  const long = [128 * 1024 - 9, 256 * 1024 - 40].map((length) => `${" ".repeat(length)}${SECRET}`).join("");
  const messages = [
    user(long),
    {
      role: "user",
      content: [
        {
          type: "file",
          file: { filename: "a.txt", file_data: `data:text/plain;base64,${base64(`Key: ${SECRET}`)}` },
        },
      ],
    },
    {
      role: "user",
      content: [{ type: "image_url", image_url: { url: `https://example.com/a.png?key=${SECRET}` } }],
    },
    ...DIALECTS["openai-chat"].calls(["a"], { card: 4_111_111_111_111_111 }),
  ];
  await sessions.sync("s", { format: "openai-chat", messages });
  for (const text of [SECRET, "4111111111111111"]) await sessions.redact("s", { text });
  const { entries } = await sessions.entries("s");
  const stored = entries.map(({ message }) => message);
  expect(stored).toMatchObject([
    user(erased(long)),
    { content: [{ type: "text", text: expect.stringContaining(`Key: ${MARK}`) }] },
    { content: [{ type: "text", text: expect.stringContaining("Attachment left out") }] },
    { tool_calls: [{ function: { arguments: JSON.stringify({ redacted: '{"card":[redacted 2]}' }) } }] },
  ]);
  const context = (await sessions.sync("s", { format: "openai-chat", messages })) as Context;
  expect(context.messages).toEqual(expect.arrayContaining(stored));
  expect((await sessions.entries("s")).entries).toEqual(entries);
  expect(await records("s")).not.toContain(SECRET);
});

it("takes an exported log back, which still knows the text", async () => {
  const { sessions, records } = await start();
  const request = { format: "openai-chat" as const, messages: [user(SECRET)] };
  await sessions.sync("s", request);
  await sessions.redact("s", { text: SECRET });
  await sessions.import("copy", await sessions.export("s", { format: "log" }));
  expect(await sessions.sync("copy", request)).toMatchObject({ messages: [user(MARK)] });
  expect((await sessions.status("copy")).entryCount).toBe(1);
  expect(await records("copy")).not.toContain(SECRET);
});

it("redacts a log of format 1, whose history still matches", async () => {
  const stored = gunzipSync(readFileSync(join(import.meta.dirname, "../fixtures/format-1/sqlite.db.gz")));
  const { sessions, records } = await start(scratchFolder({ "turnfold.db": stored }));
  const text = "check 模块";
  expect(JSON.stringify(storedHistory(30))).toContain(text);
  const { entryCount } = await sessions.status("tree");
  expect((await sessions.redact("tree", { text })).places).toBeGreaterThan(0);
  const context = await sessions.sync("tree", storedHistory(30));
  expect(JSON.stringify(context) + (await records("tree"))).not.toContain(text);
  expect((await sessions.status("tree")).entryCount).toBe(entryCount);
});
