import type { SpanMessage } from "@turnfold/core";
import type { MessageView } from "@turnfold/protocol";
import { expect, it } from "vitest";
import { rankMessages } from "./rank-messages.ts";
import { searchTerms } from "./search-terms.ts";

const said = (role: "user" | "assistant", text: string): MessageView => ({
  role,
  parts: [{ type: "text", text }],
});
const call = (id: string, name: string, input: unknown): MessageView => ({
  role: "assistant",
  parts: [{ type: "toolCall", id, name, input }],
});
const result = (callId: string, text: string, isError = false): MessageView => ({
  role: "tool",
  parts: [{ type: "toolResult", callId, content: [{ type: "text", text }], isError }],
});

/** One message a page. The texts are given newest first, and an entry's id is its index. */
async function* pagesOf(texts: ReadonlyArray<string | MessageView>): AsyncGenerator<SpanMessage[]> {
  for (const [index, text] of texts.entries()) {
    yield [{ entryId: String(index), view: typeof text === "string" ? said("assistant", text) : text }];
  }
}

const search = (query: string, texts: ReadonlyArray<string | MessageView>, limit = 10) =>
  rankMessages(searchTerms(query), pagesOf(texts), limit);
const ranking = async (query: string, texts: ReadonlyArray<string | MessageView>, limit?: number) =>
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
  const hits = await search("zinc", [call("1", "write", { text: "a\nzinc" }), result("1", "zinc")]);
  expect(hits.map(({ role }) => role)).toEqual(["tool", "assistant"]);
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

it("matches by stem in both directions", async () => {
  expect(await ranking("retries", ["retrying", "retro"])).toEqual([0, 1]);
  expect(await ranking("copy", ["copied", "cope"])).toEqual([0]);
  expect(await ranking("stopped", ["stop", "top"])).toEqual([0]);
});

it("ignores a question's stop words, unless they are all that it has", async () => {
  const texts = ["why did we do that, and what was it", "the lease expired"];
  expect(await ranking("Why did the lease expire?", texts)).toEqual([1]);
  expect(await ranking("we did", texts)).toEqual([0]);
});

it("puts a quotation from the query before its words", async () => {
  expect(await ranking('redis "lock lost"', ["redis lost its lock", "lock lost"])).toEqual([1, 0]);
});

it("prefers terms that stand together", async () => {
  const filler = "word ".repeat(100);
  expect(await ranking("lease worker", [`worker ${filler} lease`, `${filler} worker lease`])).toEqual([1, 0]);
});

it("lifts a result by the words of its call", async () => {
  const views = [
    result("1", "port 5432"),
    call("1", "read", "postgres.conf"),
    result("1", "port 6379"),
    call("1", "read", "redis.conf"),
  ];
  const order = await ranking("redis port", views);
  expect(order.filter((index) => index % 2 === 0)).toEqual([2, 0]);
});

it("prefers what was said to output, and the kind of message that the query asks about", async () => {
  const views = [
    result("1", "deploy one"),
    result("2", "deploy two", true),
    said("assistant", "deploy six"),
    said("user", "go on"),
    said("user", "deploy ten"),
  ];
  expect(await ranking("deploy", views)).toEqual([2, 4, 0, 1]);
  expect((await ranking("What did the user say of deploys?", views))[0]).toBe(4);
  expect((await ranking("Why did the deploy fail?", views))[0]).toBe(1);
});

it("does not favor the request that led to the search", async () => {
  const views = [said("user", "name the rejected batch"), result("1", "batch 7 was rejected")];
  expect(await ranking("Which batch was rejected?", views)).toEqual([1, 0]);
});

it("lets another message pass the repeats of a better one", async () => {
  expect(await ranking("lease", ["lease held", "lease held", "lease is lost"])).toEqual([0, 2, 1]);
});

it.each(["recall", "mcp__turnfold__recall"])(
  "puts what %s returned earlier last, and skips its call",
  async (name) => {
    const views = [
      result("1", "redis port"),
      call("1", name, { query: "redis port" }),
      result("2", "port 6379"),
    ];
    expect(await ranking("redis port", views)).toEqual([2, 0]);
  },
);
