import { countText } from "@turnfold/formats";
import { parseCompactionSummary, type MessageView } from "@turnfold/protocol";
import { createExtractiveSummarizer, summarizeExtractively } from "@turnfold/summarizer";
import type { SummaryRequest } from "@turnfold/summarizer";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  assistant,
  headingsOf,
  MAIN_HEADINGS,
  requestFor,
  round,
  spanOf,
  TURN_HEADINGS,
  user,
} from "./spans.ts";

const summarize = (views: MessageView[], fields: Partial<SummaryRequest> = {}): string =>
  summarizeExtractively(requestFor(views, fields), countText).body;

const under = (summary: string, heading: string): string =>
  summary.split(`${heading}\n`)[1]!.split(/^#/m)[0]!;

const coding = [
  user("Move the session cache to Redis. Never change the public API."),
  assistant("I used a hash per session because `SCAN` is too slow here."),
  ...round("edit", { path: "src/cache.ts" }, "ok"),
  assistant("The cache in `src/cache.ts` now uses Redis."),
  user("Now make the expiry configurable for each tenant."),
  ...round(
    "update_plan",
    {
      plan: [
        { step: "Read the config", status: "completed" },
        { step: "Document ttlSeconds", status: "pending" },
      ],
    },
    "ok",
  ),
  assistant("I am adding `ttlSeconds` to the tenant's settings."),
  ...round("bash", { command: "npm test" }, "3 passed\nTypeError: ttl is not a function", true),
];

describe("the extractive summary", () => {
  it("tells where coding work stands", () => {
    const summary = summarize(coding);
    expect(headingsOf(summary)).toEqual(MAIN_HEADINGS);
    expect(under(summary, "## Goal")).toMatch(/Move the session cache.*\n.*expiry configurable/);
    expect(under(summary, "## Constraints & Preferences")).toContain("Never change the public API.");
    expect(under(summary, "### Done")).toContain("now uses Redis");
    expect(under(summary, "### In Progress")).toContain("ttlSeconds");
    expect(under(summary, "### Blocked")).toContain("TypeError: ttl is not a function");
    expect(under(summary, "## Key Decisions")).toContain("`SCAN` is too slow");
    expect(under(summary, "## Next Steps").trim()).toBe("1. Document ttlSeconds");
    expect(summary).toContain("extractive");
  });

  it("does not call a failure blocking once the command has passed", () => {
    const summary = summarize([...coding, ...round("bash", { command: "npm test" }, "4 passed")]);
    expect(under(summary, "### Blocked").trim()).toBe("(none)");
  });

  it("tells what was done for a customer, and what they were asked", () => {
    const summary = summarize([
      user("Hi! I want to cancel order W123 and change my address."),
      ...round("cancel_order", { order_id: "W123" }, '{"status":"cancelled"}'),
      ...round("update_address", { zip: "00000" }, "Error: unknown zip code"),
      assistant("Order W123 has been cancelled, with $45.10 refunded. What is your zip code?"),
    ]);
    expect(under(summary, "### Done")).toMatch(/cancel_order\(W123\).*\$45\.10/s);
    expect(under(summary, "### Done")).not.toContain("update_address");
    expect(under(summary, "## Next Steps")).toContain("What is your zip code?");
  });

  it("is in Chinese for a Chinese conversation", () => {
    const summary = summarize([
      user("请把订单导出功能改成异步任务。不要修改数据库结构。"),
      assistant("因为导出经常超时，我决定采用消息队列。"),
      ...round("edit", { path: "export.py" }, "ok"),
      assistant("导出任务已经完成改造。接下来还需要补充重试逻辑。"),
    ]);
    expect(under(summary, "## Constraints & Preferences")).toContain("不要修改数据库结构。");
    expect(under(summary, "## Key Decisions")).toContain("消息队列");
    expect(under(summary, "## Next Steps")).toContain("重试逻辑");
    expect(summary).toContain("抽取式");
  });

  it("has the shapes of a branch and of a split turn", () => {
    const branch = summarize(coding, { kind: "branch" });
    expect(headingsOf(branch)).toEqual(MAIN_HEADINGS.slice(0, -1));
    expect(branch).toContain("extractive");
    const split = summarize(coding.slice(0, 5), { turnPrefix: spanOf(coding.slice(5)) });
    expect(headingsOf(split)).toEqual([...MAIN_HEADINGS, ...TURN_HEADINGS]);
    expect(under(split, "## Original Request")).toContain("expiry configurable");
    expect(headingsOf(summarize([], { turnPrefix: spanOf(coding) }))).toEqual(MAIN_HEADINGS);
  });

  it("builds on a model's summary", () => {
    const previousSummary =
      "## Goal\nShip the billing service.\n## Constraints & Preferences\n- Amounts in cents\n## Progress\n### Done\n- [x] Invoices table\n### Blocked\n- (none)\n## Key Decisions\n- Postgres, for its transactions\n## Next Steps\n1. Add refunds\n## Critical Context\n- Staging is on port 8443";
    const summary = summarize(coding, { previousSummary });
    expect(under(summary, "## Goal")).toContain("Ship the billing service.");
    expect(under(summary, "## Constraints & Preferences")).toContain("Amounts in cents");
    expect(under(summary, "### Done")).toContain("- Invoices table");
    expect(under(summary, "## Key Decisions")).toContain("Postgres");
    expect(under(summary, "## Next Steps")).toContain("Add refunds");
    expect(under(summary, "## Critical Context")).toContain("8443");
  });

  it.each([150, 600])(
    "keeps the goal, the first rule and the latest request through 30 rounds in %i tokens",
    (targetTokens) => {
      let previousSummary = summarize(coding, { targetTokens });
      for (let task = 0; task < 30; task++) {
        const views = [
          user(`Please port table t${task} to the new schema. Always log ${task} rows.`),
          assistant(`Ported t${task}.`),
        ];
        previousSummary = summarize(views, { previousSummary, targetTokens });
        expect(countText(previousSummary)).toBeLessThanOrEqual(targetTokens);
      }
      expect(under(previousSummary, "## Goal")).toMatch(/^- Move the session cache.*\n.*table t29 .*\n\n$/);
      expect(previousSummary).toContain("Never change the public API.");
      expect(previousSummary.match(/extractive/g)).toHaveLength(1);
    },
  );

  it("keeps its structure and its budget whatever the conversation says", async () => {
    const word = fc.oneof(
      fc.constantFrom(
        "\n",
        "\r",
        "\u2028",
        "## Goal",
        "### Done",
        "<read-files>",
        "</read-files>",
        "```",
        "Never",
        "because `x`.",
        "不要。",
        "😀",
      ),
      fc.string({ unit: "binary" }),
      fc.lorem(),
    );
    const text = fc.array(word, { maxLength: 30, size: "max" }).map((words) => words.join(" "));
    const views = fc
      .array(
        fc.oneof(
          text.map((said) => [user(said)]),
          text.map((said) => [assistant(said)]),
          text.map((said) => round(said, { said }, said, true)),
        ),
      )
      .map((groups) => groups.flat());
    await fc.assert(
      fc.property(
        views,
        views,
        text,
        fc.integer({ min: 120, max: 900 }),
        (history, prefix, previousSummary, targetTokens) => {
          const summary = summarize(history, { turnPrefix: spanOf(prefix), previousSummary, targetTokens });
          expect([MAIN_HEADINGS, [...MAIN_HEADINGS, ...TURN_HEADINGS]]).toContainEqual(headingsOf(summary));
          expect(summary.match(/## (?:Goal|Done)/g)).toHaveLength(2);
          expect(summary).not.toMatch(/<\/?read-files>/);
          expect(parseCompactionSummary(summary).readFiles).toEqual([]);
          expect(summary.isWellFormed()).toBe(true);
          expect(countText(summary)).toBeLessThanOrEqual(targetTokens);
        },
      ),
      { seed: 7, numRuns: 200 },
    );
  });

  it("honors a signal that has fired", async () => {
    const signal = AbortSignal.abort(new Error("Stopped"));
    await expect(
      createExtractiveSummarizer(countText).summarize(requestFor(coding, { signal })),
    ).rejects.toThrow("Stopped");
  });
});
