import type { SpanMessage } from "@turnfold/core";
import { expect, it } from "vitest";
import { rankMessages } from "./rank-messages.ts";

/** One message a page. The texts are given newest first, and an entry's id is its index. */
async function* pagesOf(texts: readonly string[]): AsyncGenerator<SpanMessage[]> {
  for (const [index, text] of texts.entries()) {
    yield [{ entryId: String(index), view: { role: "user", parts: [{ type: "text", text }] } }];
  }
}

const search = (query: string, texts: readonly string[], limit = 10) =>
  rankMessages(query, pagesOf(texts), limit);
const ranking = async (query: string, texts: readonly string[], limit?: number) =>
  (await search(query, texts, limit)).map(({ entryId }) => Number(entryId));

it("puts the exact phrase before its words, in any case, and leaves out the rest", async () => {
  const texts = [
    "refused refused connection connection",
    "unrelated",
    `${"long ".repeat(500)}Connection Refused`,
  ];
  expect(await ranking("connection refused", texts)).toEqual([2, 0]);
});

it("puts an identifier before its parts and before the words around it", async () => {
  const texts = ["where is the cut point defined, find it", "call findCutPoint()", "findCutPoints"];
  expect((await ranking("where is findCutPoint defined", texts))[0]).toBe(1);
  expect((await ranking("findCutPoint", texts)).toSorted((a, b) => a - b)).toEqual([0, 1, 2]);
});

it("finds parts of identifiers and paths, but not letters inside a word", async () => {
  expect(await ranking("cut", ["execute", "findCutPoint", "FIND_CUT", "src/cut.ts"])).toEqual([2, 3, 1]);
  expect((await ranking("core/log.ts", ["core log ts", "packages/core/log.ts:12"]))[0]).toBe(1);
});

it("finds other forms of a word", async () => {
  expect(await ranking("refunded", ["a refund", "refunded", "fund"])).toEqual([1, 0]);
});

it("weighs a rare word above a common one, and breaks ties toward the newer", async () => {
  expect(await ranking("test flamingo", ["test one", "test two", "test six", "flamingo"])).toEqual([
    3, 0, 1, 2,
  ]);
});

it("searches Chinese without spaces", async () => {
  const texts = ["今天天气很好", "现金很多", "请分析经营性现金流的变化", "查询orderId的状态"];
  expect(await ranking("现金流", texts)).toEqual([2, 1]);
  expect((await ranking("现金流有什么变化", texts))[0]).toBe(2);
  expect(await ranking("orderid", texts)).toEqual([3]);
});

it.each([".*", "(a+)+$", "[", "\\", "c++", "$&"])("takes %j as text", async (query) => {
  expect(await ranking(query, ["nothing here", `see ${query} here`])).toEqual([1]);
});

it("searches call arguments and results", async () => {
  async function* pages(): AsyncGenerator<SpanMessage[]> {
    yield [
      {
        entryId: "call",
        view: {
          role: "assistant",
          parts: [{ type: "toolCall", id: "1", name: "write", input: { text: "a\nzinc" } }],
        },
      },
      {
        entryId: "result",
        view: {
          role: "tool",
          parts: [{ type: "toolResult", callId: "1", content: [{ type: "text", text: "zinc" }] }],
        },
      },
    ];
  }
  expect((await rankMessages("zinc", pages(), 5)).map(({ role }) => role)).toEqual(["tool", "assistant"]);
});

it("excerpts where the terms stand together, in whole characters", async () => {
  const padding = "İ😀 ".repeat(2000);
  const [hit] = await search("timeout redis", [
    `timeout ${padding}the Redis client hit a timeout ${padding} redis`,
  ]);
  expect(hit?.excerpt).toMatch(/^….*the Redis client hit a timeout.*…$/);
  expect(hit?.excerpt.length).toBeLessThan(410);
  expect(hit?.excerpt.isWellFormed()).toBe(true);
});

it("finds the best match at either end of far more matches than it holds", async () => {
  const crowd = Array.from({ length: 5000 }, (_, index) => `deploy step ${index}`);
  expect(await ranking("canary deploy", ["deploy the canary", ...crowd, "deploy one canary"], 2)).toEqual([
    0, 5001,
  ]);
});

it("finds nothing for an empty query or an empty branch", async () => {
  expect(await search("  ", ["text"])).toEqual([]);
  expect(await search("text", [])).toEqual([]);
});
