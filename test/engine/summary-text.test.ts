import { type FoldedSummary, projectPath, spanMessageOf } from "@turnfold/core";
import { createEngine } from "@turnfold/engine";
import { countText, formatNamed } from "@turnfold/formats";
import { type ConfigureRequest, type Message, splitSummary } from "@turnfold/protocol";
import { type SummaryRequest, writeCompaction, writeFold } from "@turnfold/summarizer";
import { describe, expect, it, onTestFinished } from "vitest";
import { type StandInRequest, writeSummary } from "../support/stand-in.ts";
import { assistant, ID, result, turns, useEngines, user, words } from "./harness.ts";

const SESSION: ConfigureRequest = {
  contextWindow: 200_000,
  settings: { compaction: { drafts: false, keepRecentTokens: 1000 } },
};
const SMALL: ConfigureRequest = { ...SESSION, contextWindow: 32_000 };

const listOf = (count: number, item: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => item(index));

const called = (name: string, input: unknown, output: string): Message[] => [
  {
    role: "assistant",
    content: null,
    tool_calls: [{ id: "call", type: "function", function: { name, arguments: JSON.stringify(input) } }],
  },
  result("call", output),
];

/** More words and calls than a small journal holds, so that only the ledger can keep what came before. */
const busywork = (rounds: number): Message[] =>
  Array.from({ length: rounds }, (_, step) => [
    ...called("bash", { command: `make step${step}` }, "done"),
    assistant(`Step ${step} is done. ${words(24)}`),
  ]).flat();

const remarks = listOf(10, (index) => `Call the ${index}th column "field_${index}".`);
const rules = listOf(
  24,
  (index) => `Rule ${index}: reports for region ${index} go out in local time, signed by desk ${index}.`,
);
const todos = listOf(6, (index) => `Migrate table_${index} and check its row count`);
const dump = (index: number): string => `You must never edit DUMP${index}. ${words(300, `file${index}`)}`;

const CASES: Record<string, { messages: Message[]; kept: string[]; absent?: RegExp }> = {
  "ten remarks among tool output that arrives in user messages": {
    messages: remarks.flatMap((remark, index): Message[] => [
      assistant(`<read_file>\n<path>f${index}.ts</path>\n</read_file>`),
      user(`[read_file for 'f${index}.ts'] Result:\n${dump(index)}`),
      assistant("Is that right?"),
      {
        role: "user",
        content: [
          `[attempt_completion] Result:`,
          index % 2 ? `The user has provided feedback.\n<feedback>\n${remark}\n</feedback>` : dump(index),
          index % 2 ? "" : remark,
          `<environment_details>\n${dump(index)}\n</environment_details>`,
        ].map((text) => ({ type: "text", text: text || " " })),
      },
    ]),
    kept: remarks,
    absent: /DUMP/,
  },
  "a prohibition in the answer to a question tool": {
    messages: called(
      "AskUserQuestion",
      { questions: [{ question: "Which tables?" }] },
      "Any but billing_v2.",
    ),
    kept: ["User's answer", "(asked: Which tables?) Any but billing_v2."],
  },
  "24 rules in a later developer message": {
    messages: [{ role: "developer", content: rules.join("\n") }],
    kept: rules,
  },
  "six open items in a to-do tool's last call": {
    messages: [
      ...called("TodoWrite", { todos: [{ content: "Stale item", status: "pending" }] }, "ok"),
      ...called(
        "TodoWrite",
        {
          todos: [
            { content: "Closed item", status: "completed" },
            ...todos.map((content) => ({ content, status: "pending" })),
          ],
        },
        "ok",
      ),
    ],
    kept: todos,
    absent: /Stale item|Closed item/,
  },
  "to-do items that are added and closed one by one": {
    messages: [
      ...called("TaskCreate", { subject: "Closed item" }, "Task #1 created"),
      ...called("TaskCreate", { subject: "Open item" }, "Task #2 created"),
      ...called("TaskUpdate", { taskId: "1", status: "completed" }, "ok"),
    ],
    kept: ["#2 (pending) Open item"],
    absent: /Closed item/,
  },
};

describe("a summary's text", () => {
  const start = useEngines("sqlite");

  /** Every message of a session, as a fold is given them. */
  async function spanOfSession({ engine }: Awaited<ReturnType<typeof start>>) {
    const reader = await engine.open("acme", ID);
    const format = formatNamed("openai-chat");
    const { branch } = await reader.loadThread(0);
    return projectPath(branch.path, format).map((message) => spanMessageOf(message, format));
  }

  it.each(Object.entries(CASES))("keeps %s", async (_, { messages, kept, absent = /(?!)/ }) => {
    const session = await start({ session: SESSION });
    await session.add([user("Begin."), assistant("Yes."), ...messages, ...busywork(200), ...turns(2)]);

    const span = await spanOfSession(session);
    let folded: FoldedSummary | undefined;
    for (let from = 0; from < span.length;) {
      const next = span.findIndex(({ view }, index) => index > from + 100 && view.role === "assistant");
      const to = next < 0 ? span.length : next;
      const previous = folded && { ...folded, cut: { keptFrom: span[from]!.position } };
      folded = writeFold({
        previous,
        span: span.slice(from, to),
        kept: [],
        maxTokens: 4000,
        hasRecall: false,
        countText,
      });
      from = to;
    }
    const first = await session.sessions.compact(ID);
    await session.add(turns(4, 2));
    const second = await session.sessions.compact(ID);

    expect(second.details.method).toBe("model");
    for (const { summary } of [folded!, first, second]) {
      const { ledger } = splitSummary(summary);
      for (const text of kept) expect(ledger).toContain(text);
      expect(ledger).not.toMatch(absent);
    }
  });

  it("masks a .env file and a call's secret, for the model and in the text", async () => {
    const session = await start({ session: SESSION });
    await session.add([
      user("Begin."),
      ...called("read", { path: ".env" }, "PORT=8123\nSTRIPE_KEY=plum-otter\nDB_PASSWORD=hunter2"),
      ...called("bash", { command: "API_TOKEN=plum-otter ./deploy" }, "ok"),
      ...turns(4),
    ]);
    const span = await spanOfSession(session);
    const folded = writeFold({ span, kept: [], maxTokens: 4000, hasRecall: false, countText });
    const compacted = await session.sessions.compact(ID);

    const sent = session.standIn.summaryRequests.map(({ text }) => text).join();
    for (const text of [folded.summary, sent]) expect(text).toMatch(/PORT=8123[^]*STRIPE_KEY=\[masked\]/);
    expect(JSON.stringify([folded, sent, await session.compactions()])).not.toMatch(/plum-otter|hunter2/);
    expect(compacted.details).not.toHaveProperty("parts");
    expect(JSON.stringify(await session.entries())).toContain("hunter2");
  });

  /** Answers as asked: notes of the given length that name the first question that the call read. */
  function withNotes(request: StandInRequest): string {
    const [, merged] = /Use close to \d+ words \((\d+) tokens/.exec(request.text) ?? [];
    if (merged) return `- Merged. ${words(Number(merged) * 0.9)}`;
    const [, tokens] = /The notes have about \d+ words \((\d+) tokens/.exec(request.text) ?? [];
    const [, question] = /\[user\] Question (\d+)/.exec(request.text) ?? [];
    return (
      writeSummary(request) +
      (tokens ? `\n\n## Notes\n- From ${question}. ${words(Number(tokens) * 0.9)}` : "")
    );
  }
  const labelsIn = (summary: string) => splitSummary(summary).notes.match(/From \d+|Merged/g);

  it("leaves earlier notes alone until they outgrow their room, and then merges the oldest", async () => {
    const { add, sessions, standIn } = await start({ session: SMALL, standIn: { summarize: withNotes } });
    const summaries: string[] = [];
    for (let span = 0; span < 6; span++) {
      await add(turns(8, span * 8));
      summaries.push((await sessions.compact(ID)).summary);
    }
    const [first, second] = summaries.map(splitSummary);
    expect(second!.notes.startsWith(first!.notes)).toBe(true);
    expect(second!.notes.match(/^Entries \[\w+\] to \[\w+\]:$/gm)).toHaveLength(2);
    expect(second).toMatchObject({ journal: "", sections: expect.not.stringContaining("Notes") });
    expect(standIn.summaryRequests.map(({ text }) => text).join()).toMatch(/<earlier-notes>\n- From 0\./);

    const [oldest, ...later] = labelsIn(summaries.at(-1)!)!;
    expect(oldest).toBe("Merged");
    expect(later).toEqual(expect.arrayContaining([expect.stringMatching(/From (?:39|40)/)]));
    for (const summary of summaries) expect(countText(summary)).toBeLessThanOrEqual(4000);
  });

  it("keeps each piece's notes, and half of the room for folds", async () => {
    const session = { ...SMALL, settings: { compaction: { ...SMALL.settings!.compaction, fold: true } } };
    const standIn = { summarize: withNotes, contextWindow: 8000 };
    const started = await start({ session, standIn });
    const reads = listOf(16, (index) => `Question ${index}?`).flatMap((question, index) => [
      user(question),
      ...called("read", { path: `${index}.ts` }, words(900, `file${index}`)),
    ]);
    await started.add([user(words(3000, "user")), ...reads]);
    // Too little to fold, so that there is a span to compact.
    await started.add(turns(3, 16));
    const { summary } = await started.sessions.compact(ID);
    expect(new Set(labelsIn(summary)).size).toBeGreaterThan(2);
    expect(countText(summary)).toBeLessThanOrEqual(2000);
  });

  it("has the model read the originals of all that only a journal covers", async () => {
    const session = await start({ session: SESSION, standIn: { summarize: withNotes } });
    const { add, sessions, standIn, store, engine } = session;
    await add(turns(8));
    const first = await sessions.compact(ID);
    await session.stop();
    const withoutModel = await createEngine({ store, env: {} }).startWork({ concurrency: 1 });
    for (const from of [8, 16]) {
      await add(turns(8, from));
      const { summary, details } = await sessions.compact(ID);
      expect(details.method).toBe("extractive");
      expect(splitSummary(summary).notes).toBe(splitSummary(first.summary).notes);
      expect(splitSummary(summary).journal).toContain("Question 8?");
    }
    await withoutModel.close(0);
    const withModel = await engine.startWork({ concurrency: 1 });
    onTestFinished(() => withModel.close(0));
    await add(turns(8, 24));
    const { summary } = await sessions.compact(ID);

    const questions = standIn.summaryRequests.flatMap(
      ({ text }) => text.match(/(?<=\[user\] )Question \d+/g) ?? [],
    );
    expect(questions.length).toBeGreaterThan(29);
    expect(questions.toSorted()).toEqual(listOf(questions.length, (index) => `Question ${index}`).toSorted());
    const { ledger, journal } = splitSummary(summary);
    expect(ledger.match(/Question \d+/g)).toEqual(listOf(questions.length, (index) => `Question ${index}`));
    expect(journal).toBe("");
  });

  it("replaces a journal with notes at the same cut, also after an export and an import", async () => {
    const session = await start({ session: SESSION, standIn: { summarize: withNotes } });
    const { add, sessions, engine, store } = session;
    await add(turns(8));
    await sessions.compact(ID);
    await session.stop();
    const withoutModel = await createEngine({ store, env: {} }).startWork({ concurrency: 1 });
    await add(turns(20, 8));
    const journaled = await sessions.compact(ID);
    await withoutModel.close(0);
    await sessions.import("copy", await sessions.export(ID));

    const spans: string[][] = [];
    for (const id of [ID, "copy"]) {
      const reader = await engine.open("acme", id);
      const thread = await reader.loadThread(0);
      const { keptFrom, entry } = thread.branch.compaction!;
      const { summary } = await writeCompaction({
        thread,
        cut: {
          baseCompactionId: entry.id,
          lastEditId: null,
          firstKeptEntryId: entry.firstKeptEntryId,
          keptFrom,
          summaryTokens: 6000,
        },
        loadPath: (query) => reader.loadPath(query),
        write: async ({ history, turnPrefix }: SummaryRequest) => {
          spans.push([...history, ...turnPrefix].map(({ entryId }) => entryId));
          return { method: "model", body: "Revised.", notes: "- From 8." };
        },
      });
      expect(labelsIn(summary)).toEqual([...labelsIn(journaled.summary)!, "From 8"]);
      expect(splitSummary(summary)).toMatchObject({ sections: "Revised.", journal: "" });
      expect(countText(summary)).toBeLessThan(countText(journaled.summary));
    }
    expect(spans[0]).toHaveLength(20 * 4);
    expect(spans[1]).toEqual(spans[0]);
  });

  it("is smaller without a model than a short chat that it replaces", async () => {
    const { add, sessions } = await start({ session: SESSION, config: { summarizer: undefined } });
    await add(
      listOf(30, (index) => `Remark ${index}. ${words(60)}`).flatMap((text) => [
        user(text),
        assistant("Noted."),
      ]),
    );
    const { tokensBefore, estimatedTokensAfter, details } = await sessions.compact(ID);
    expect(details.method).toBe("extractive");
    expect(estimatedTokensAfter).toBeLessThan(tokensBefore * 0.9);
  });
});
