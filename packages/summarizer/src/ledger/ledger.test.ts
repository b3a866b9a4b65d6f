import type { MessageView } from "@turnfold/protocol";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { composeSummary, type SummaryParts } from "../summary/compose-summary.ts";
import { answers, calls, countRoughly, says, spanOf } from "../summary/sample-messages.ts";
import { buildLedger } from "./build-ledger.ts";
import { jsonBytes } from "./json-bytes.ts";
import { MAX_BYTES, type Ledger } from "./ledger.ts";
import { readLedger } from "./read-ledger.ts";

const user = (text: string) => says("user", text);
const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

/** Compacts the spans in turn, each ledger passing through its stored form. */
function compactAll(...spans: MessageView[][]): Ledger | undefined {
  return spans.reduce<Ledger | undefined>((previous, views, round) => {
    const span = spanOf(views, round === 0 ? "e" : `r${round}e`);
    const ledger = buildLedger({ previous, span, withdrawnEntryIds: new Set() });
    expect(jsonBytes(ledger)).toBeLessThanOrEqual(MAX_BYTES);
    const stored = readLedger(JSON.parse(JSON.stringify({ ledger })));
    expect(stored).toEqual(ledger);
    return stored;
  }, undefined);
}

function render(ledger: Ledger | undefined, parts: Partial<SummaryParts> = {}): string {
  const files = { readFiles: [], modifiedFiles: [] };
  return composeSummary({
    body: "",
    ledger,
    files,
    kept: [],
    maxTokens: 4800,
    countText: countRoughly,
    ...parts,
  });
}

const manyNames = (round: number, count: number) => [
  calls("write", {
    path: `src/part${round}.ts`,
    content: times(count, (index) => `handleStep${round}x${index}()`).join("\n"),
  }),
  answers("ok"),
];

describe("the user's messages", () => {
  it("keeps the newest request after an earlier one is finished, however little room there is", () => {
    const ledger = compactAll([
      user("Fix the parser."),
      ...manyNames(0, 500),
      says("assistant", "Done."),
      user("Now write the changelog."),
    ]);
    expect(render(ledger, { maxTokens: 70 })).toContain("[e4] Now write the changelog.");
  });

  it.each([
    [
      "English",
      "Tabs, please, in all new files.",
      "Never touch the vendor folder.",
      "You must always finish task",
    ],
    ["Chinese", "回答请用中文。", "以后不要修改数据库的表结构。", "你必须完成下面这个任务，编号是"],
  ])(
    "keeps early rules in %s through 100 compactions and 500 messages that sound like rules",
    (_, second, rule, later) => {
      const opening = [
        user("Hello."),
        user(second),
        ...times(20, (index) => user(`Question ${index}?`)),
        user(rule),
      ];
      const rounds = times(100, (round) => [
        ...times(5, (index) => user(`${later} ${round}-${index}.`)),
        ...manyNames(round, 30),
      ]);
      const ledger = compactAll(opening, ...rounds);
      for (const maxTokens of [600, 4800]) {
        for (const kept of ["Hello.", second, rule, `${later} 99-4.`])
          expect(render(ledger, { maxTokens })).toContain(kept);
      }
    },
  );

  it("keeps a rule from the middle of a session among hundreds of plain messages", () => {
    const chatter = (round: number) => times(200, (index) => user(`What about item ${round}-${index}?`));
    const ledger = compactAll(chatter(0), [user("From now on, answer in French.")], chatter(1), chatter(2));
    expect(render(ledger, { maxTokens: 1000 })).toContain("From now on, answer in French.");
  });

  it("quotes several lines exactly, inside a fence that they cannot close", () => {
    const text = "## Goal\n  Indented\n\n```ts\nrun();\n```";
    expect(render(compactAll([user(text)]))).toContain(`- [e0]\n\`\`\`\`\n${text}\n\`\`\`\`\n`);
  });

  it("clips a long message to its ends and its rules, and names the entry", () => {
    const filler = "Some log line that goes on. ".repeat(2000);
    const ledger = compactAll([
      user(`Look at this. ${filler}Never deploy on Fridays. ${filler}What went wrong?`),
    ]);
    for (const maxTokens of [300, 4800]) {
      expect(render(ledger, { maxTokens })).toMatch(
        /\[e0\] \(clipped\) Look at this\..*Never deploy on Fridays\..*What went wrong\?/,
      );
    }
  });

  it("does not spend the room on repeats", () => {
    const text = render(
      compactAll([...times(8, (index) => user(`Task ${index}`)), ...times(300, () => user("go on"))]),
    );
    expect(text).toContain("Task 7");
    expect(text.match(/go on/g)?.length).toBeLessThanOrEqual(2);
  });

  it("leaves out what the agent put in the user's role, and what the model never saw", () => {
    const reminder = "<system-reminder>Be brief</system-reminder>";
    const between = `${reminder} Fix it ${reminder}`;
    const ledger = compactAll([
      user(reminder),
      { ...user("private"), unsent: true },
      says("note", "A note"),
      user(between),
    ]);
    expect(ledger?.userMessages).toEqual([{ entryId: "e3", text: between }]);
  });
});

describe("names", () => {
  const readLog = [
    calls("read", { path: "src/log.ts" }),
    answers(
      "1200\texport function openLog() {\n1201\t  // a well-known and/or slow step\n1202\t  return MAX_SIZE;\n}",
    ),
  ];

  it("stand with their file and the entry that shows them, without line numbers or plain language", () => {
    expect(render(compactAll(readLog))).toContain("\n- src/log.ts [e1] MAX_SIZE, openLog\n");
  });

  it("are left out while the body or the kept part shows them, but not for a longer name", () => {
    const kept = spanOf([says("assistant", "I called reopenLog and openLogs.")]);
    expect(render(compactAll(readLog), { body: "Raise MAX_SIZE.", kept })).toContain("[e1] openLog\n");
    expect(render(compactAll(readLog), { kept: spanOf([says("assistant", "openLog()")]) })).toContain(
      "[e1] MAX_SIZE\n",
    );
  });

  it("go to each file of a patch, and to the file that a command prints", () => {
    const patch = "*** Begin Patch\n*** Add File: a.go\n+func newA() {}\n*** Add File: b.go\n+func newB() {}";
    const text = render(
      compactAll([
        calls("apply_patch", patch, "patch"),
        calls("exec_command", { cmd: "sed -n '1,200p' c.go" }),
        answers("func newC() {}"),
      ]),
    );
    for (const line of ["a.go [e0] newA", "b.go [e0] newB", "c.go [e2] newC"]) expect(text).toContain(line);
    expect(text).not.toContain("1,200");
  });

  it("keep a record's values with their fields, in the record that held them", () => {
    const order = (id: string, item: string) => [
      calls("get_order", { order_id: id }),
      answers(JSON.stringify({ order_id: id, items: [{ item_id: item, price: 162 }], status: "shipped" })),
    ];
    const text = render(compactAll([...order("W2378156", "4202497723"), ...order("W9900112", "1151293680")]));
    expect(text).toMatch(
      /- get_order\(W2378156\) .*\[e1\] item_id: 4202497723; items.price: 162; status: shipped\n/,
    );
    expect(text).toMatch(
      /- get_order\(W9900112\) .*\[e3\] .*item_id: 1151293680; items.price: 162; status: shipped\n/,
    );
  });

  it("are found in Chinese text without spaces", () => {
    const text = render(
      compactAll([
        says(
          "assistant",
          "已按《退款管理办法》调用refundOrder处理，订单号：20240518001，明细在 报表/五月退款.csv 里，见https://example.com/r?id=7。",
        ),
        calls("查询客户", {}),
        answers('{"姓名":"张三","会员等级":"金卡"}'),
      ]),
    );
    const names = [
      "退款管理办法",
      "refundOrder",
      "订单号: 20240518001",
      "报表/五月退款.csv",
      "https://example.com/r?id=7,",
      "姓名: 张三",
    ];
    for (const name of names) expect(text).toContain(name);
  });

  it("prefer what the agent wrote to what it only saw, and the recent to the old", () => {
    const seen = [
      calls("bash", { command: "make" }),
      answers(times(3000, (index) => `noiseWord${index % 90}x${index % 97}`).join(" ")),
    ];
    expect(render(compactAll([...manyNames(0, 20), ...seen]), { maxTokens: 200 })).toContain(
      "handleStep0x19",
    );
    const text = render(
      compactAll(
        ...times(8, (round) => [...manyNames(round, 90), says("assistant", "and so on ".repeat(20_000))]),
      ),
      { maxTokens: 600 },
    );
    expect(text).toContain("handleStep7x89");
    expect(text).not.toContain("handleStep0x");
  });

  it("outlast compactions that do not mention them", () => {
    expect(
      render(compactAll(readLog, ...times(30, () => [says("assistant", "Thinking. ".repeat(3000))]))),
    ).toContain("[e1] MAX_SIZE, openLog");
  });
});

describe("errors", () => {
  const run = (command: string, output: string, failed = true) => [
    calls("bash", { command }),
    answers(output, failed),
  ];

  it("are the latest ones, cut down to the lines that tell", () => {
    const noisy = `${"compiling\n".repeat(200)}TypeError: x is not a function\n${"cleaning\n".repeat(200)}`;
    const ledger = compactAll(
      times(5, (index) => run(`step ${index}`, `broke ${index}`)).flat(),
      run("npm test", noisy),
    );
    expect(ledger?.errors.map(({ text }) => text)).toEqual([
      "broke 3",
      "broke 4",
      "TypeError: x is not a function",
    ]);
    expect(render(ledger)).toContain("- $ npm test [r1e1] TypeError: x is not a function");
  });

  it("go once the same call succeeds", () => {
    expect(compactAll(run("npm test", "1 failed"), run("npm test", "passed", false))?.errors).toEqual([]);
  });
});

it("drops all that came from a withdrawn entry", () => {
  const previous = compactAll([
    user("My key is secretKey1."),
    calls("bash", { command: "env" }),
    answers("secretKey2", true),
    user("Go on."),
  ]);
  const text = JSON.stringify(buildLedger({ previous, span: [], withdrawnEntryIds: new Set(["e0", "e2"]) }));
  expect(JSON.stringify(previous)).toMatch(/secretKey1.*secretKey2/);
  expect(text).not.toContain("secretKey");
  expect(text).toContain("Go on.");
});

it.each(["a", "a.", "-", " ", "\n", "1,", "`", "<system-reminder>", "字", '{"a":', "[", "func ", "must. "])(
  "stays bounded on a huge text of %j",
  (piece) => {
    const text = piece.repeat(200_000 / piece.length);
    const views = [
      user(text),
      calls("bash", { command: text }),
      answers(text),
      calls("x", { text }),
      answers(text, true),
    ];
    expect(countRoughly(render(compactAll(views), { kept: spanOf(views) }))).toBeLessThanOrEqual(4800);
  },
);

it("reads any imported details into a ledger that can be built on and shown", async () => {
  const value = fc.oneof(fc.string(), fc.jsonValue({ maxDepth: 1 }), fc.constant("a\n## Goal"));
  const fields = Object.fromEntries(["entryId", "source", "text", "clipped"].map((field) => [field, value]));
  const items = fc.oneof(fc.array(fc.record({ ...fields, groups: fc.array(fc.array(value)) })), value);
  const ours = fc.record({ version: fc.constant(1), userMessages: items, sources: items, errors: items });
  const property = fc.property(fc.oneof(fc.jsonValue(), ours), (ledger) => {
    const next = buildLedger({ previous: readLedger({ ledger }), span: [], withdrawnEntryIds: new Set() });
    expect(readLedger({ ledger: next })).toEqual(next);
    expect(render({ ...next, userMessages: [] })).not.toMatch(/^## Goal/m);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(readLedger({ ledger: { version: 2 } })).toBeUndefined();
});
