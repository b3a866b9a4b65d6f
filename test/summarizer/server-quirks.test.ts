import { describe, expect, it } from "vitest";
import { writeSummary } from "../support/stand-in.ts";
import type { Fault, StandIn } from "../support/stand-in.ts";
import { assistant, requestFor, user } from "./spans.ts";
import { startSummarizer } from "./start-summarizer.ts";

const request = requestFor([user("Rename the billing module."), assistant("Done.")]);
const brief = { ...request, customInstructions: "In two sentences.", replaceInstructions: true };

const STEPS = Array.from({ length: 60 }, (_, step) => `Step ${step} is done.`);
/** About 10,000 tokens. */
const long = requestFor(
  STEPS.flatMap((step, at) => [user(`Do ${at}.`), assistant(`${step} ${`Check ${at} passed. `.repeat(30)}`)]),
);
const capsOf = ({ requests }: StandIn): unknown[] => requests.map(({ outputCap }) => outputCap);

describe("usage and our own count", () => {
  it.each([
    ["openai", 2050],
    ["anthropic", 3000],
    ["openai", 8192],
  ] as const)("%s, reading only %i tokens, gets the whole text in smaller pieces", async (provider, read) => {
    const { standIn, summarizer } = await startSummarizer({ summaryReadTokens: read }, { provider });
    await summarizer.summarize(long);
    const [first, ...pieces] = standIn.requests;
    expect(first!.inputTokens).toBeGreaterThan(read);
    expect(Math.max(...pieces.map(({ inputTokens }) => inputTokens))).toBeLessThan(read);
    const text = pieces.map((piece) => piece.text).join("");
    expect(STEPS.filter((step) => !text.includes(step))).toEqual([]);
  });

  it("a piece that is cut too, as the server counts more than we do, is split again", async () => {
    const { standIn, summarizer } = await startSummarizer({ summaryReadTokens: 6000, tokenScale: 1.5 });
    await summarizer.summarize(long);
    const readWhole = standIn.requests.filter(({ inputTokens }) => inputTokens < 6000);
    expect(STEPS.filter((step) => !readWhole.some(({ text }) => text.includes(step)))).toEqual([]);
  });

  it("a server that always counts low is not taken to cut", async () => {
    const { standIn, summarizer } = await startSummarizer({ tokenScale: 0.5 });
    await summarizer.summarize(long);
    standIn.requests.length = 0;
    await summarizer.summarize(long);
    expect(standIn.requests).toHaveLength(1);
  });

  it.each([{ summaryReadTokens: 1 }, { tokenScale: 100, contextWindow: 1e9, maxOutputTokens: 1e9 }])(
    "an impossible count gives way to ours: %j",
    async (options) => {
      const { standIn, summarizer } = await startSummarizer({ ...options, summarize: () => "All is done." });
      const { usage } = await summarizer.summarize({ ...long, customInstructions: "Briefly." });
      expect(standIn.requests).toHaveLength(1);
      expect(usage!.input / (standIn.requests[0]!.inputTokens / (options.tokenScale ?? 1))).toBeCloseTo(1, 1);
    },
  );
});

describe("an answer that is no summary", () => {
  it.each<Fault>(["tool_markup", "question"])("%s is never returned", async (fault) => {
    const { standIn, summarizer } = await startSummarizer();
    standIn.failAlways(fault);
    await expect(summarizer.summarize(brief)).rejects.toThrow("no usable answer");
  });

  it.each([
    'I will look first.\n<function_calls>\n<invoke name="read">',
    "Reading it. <function=read><parameter=path>a</parameter></function>",
    '[TOOL_CALLS]read{"path": "a"}',
    "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>read",
    '```json\n{"name": "read", "arguments": {"path": "a"}}\n```',
    "<read_file>\n<path>a.ts</path>\n</read_file>",
    '[read_file(path="a.ts")]',
    "Could you clarify what to cover:\n1. The code\n2. The tests",
    "Please provide the conversation.",
    "Sure, I'll summarize it in two sentences.",
    "Was genau möchtest du wissen?",
    "还有什么可以帮您的吗？",
  ])("%j is refused", async (answer) => {
    const { summarizer } = await startSummarizer({ summarize: () => answer });
    await expect(summarizer.summarize(brief)).rejects.toThrow("no usable answer");
  });
});

describe("the final text", () => {
  it.each<Fault>(["unopened_reasoning", "content_list"])("is found in %s", async (fault) => {
    const { standIn, summarizer } = await startSummarizer();
    standIn.failAlways(fault);
    for (const each of [request, brief])
      expect((await summarizer.summarize(each)).body).toBe(writeSummary(standIn.requests.at(-1)!));
  });

  it.each([
    "Hmm, keep it short </think>- Renamed.",
    "[THINK]Hmm.[/THINK]- Renamed.",
    "<thinking>\nHmm.\n</thinking>\n<think>More.</think>- Renamed.<|im_end|>",
    "<|channel|>analysis<|message|>Hmm.<|end|><|start|>assistant<|channel|>final<|message|>- Renamed.",
    "- Renamed.\n\nWould you like more detail?",
  ])("is found in %j", async (answer) => {
    const { summarizer } = await startSummarizer({ summarize: () => answer });
    expect((await summarizer.summarize(brief)).body).toBe("- Renamed.");
  });

  it.each([
    "The parser now drops </think> tags, and `<tool_call>` blocks too.",
    "It was shown this:\n<think>\nplan\n</think>\nThen it stopped.",
    'The user asked "Can you please provide a refund?" and got one.',
    "Open:\n- Should the cache be per tenant?",
    "The fix is in /search?q=1 and is deployed.",
  ])("is all of %j", async (answer) => {
    const { summarizer } = await startSummarizer({ summarize: () => answer });
    const { history } = requestFor([user("Why does </think> show?"), assistant("It is fixed.")]);
    expect((await summarizer.summarize({ ...brief, history })).body).toBe(answer);
  });
});

describe.each(["openai", "anthropic"] as const)("on %s", (provider) => {
  it.each([20_000, 16_370])("%i tokens of reasoning get a larger cap and the same prompt", async (tokens) => {
    const { standIn, summarizer } = await startSummarizer({ summaryReasoningTokens: tokens }, { provider });
    await summarizer.summarize(request);
    await summarizer.summarize(request);
    expect(capsOf(standIn)).toEqual([16_384, 32_768, 32_768]);
    expect(standIn.requests[1]!.text).toBe(standIn.requests[0]!.text);
  });

  it("reasoning that no cap can hold ends the attempt", async () => {
    const { standIn, summarizer } = await startSummarizer({ summaryReasoningTokens: 1e6 }, { provider });
    await expect(summarizer.summarize(request)).rejects.toThrow("lower the effort");
    expect(capsOf(standIn)).toEqual([16_384, 32_768, 64_000]);
  });

  it("a refused stream is asked for whole, from then on", async () => {
    const { standIn, summarizer } = await startSummarizer({ refusesStreams: true }, { provider });
    await summarizer.summarize(request);
    expect((await summarizer.summarize(request)).body).toBe(writeSummary(standIn.requests[2]!));
    expect(standIn.requests.map(({ stream }) => stream)).toEqual([true, false, false]);
  });

  it("a whole answer to a request for a stream is read", async () => {
    const { standIn, summarizer } = await startSummarizer({ ignoredFields: ["stream"] }, { provider });
    expect((await summarizer.summarize(request)).body).toBe(writeSummary(standIn.requests[0]!));
    expect(standIn.requests).toMatchObject([{ stream: false, body: { stream: true } }]);
  });

  it("keep-alive comments are no stall", async () => {
    const { standIn, summarizer } = await startSummarizer({ keepAliveMs: 600 }, { provider, stallMs: 400 });
    expect((await summarizer.summarize(request)).body).toBe(writeSummary(standIn.requests[0]!));
  });

  it("an answer that fills the window is not taken, and less is sent", async () => {
    const { standIn, summarizer } = await startSummarizer({}, { provider, contextWindow: 20_000 });
    standIn.failNext("window_full");
    const { body } = await summarizer.summarize(long);
    expect(body).toBe(writeSummary(standIn.requests.at(-1)!));
    expect(standIn.requests[1]!.inputTokens).toBeLessThan(standIn.requests[0]!.inputTokens * 0.7);
  });
});

describe("a compatible server", () => {
  it("whose untagged reasoning is cut off gets a larger cap", async () => {
    const summarize = (): string => `${"Hmm, what else? ".repeat(1200)}</think>Renamed.`;
    const { standIn, summarizer } = await startSummarizer({ summarize }, { contextWindow: 16_000 });
    expect((await summarizer.summarize({ ...brief, maxTokens: 1000 })).body).toBe("Renamed.");
    expect(capsOf(standIn)).toEqual([4000, 8000]);
  });

  it("that reads only max_tokens is capped", async () => {
    const { standIn, summarizer } = await startSummarizer({ ignoredFields: ["max_completion_tokens"] });
    await summarizer.summarize(request);
    expect(capsOf(standIn)).toEqual([16_384]);
  });

  it("that refuses both names of the cap is given up", async () => {
    const unsupportedFields = ["max_tokens", "max_completion_tokens"];
    const { standIn, summarizer } = await startSummarizer({ unsupportedFields });
    await expect(summarizer.summarize(request)).rejects.toMatchObject({ fatal: true });
    expect(standIn.requests).toHaveLength(2);
  });

  it.each([
    ["This model's maximum context length is 8000 tokens.", { outputCap: 2000 }],
    ["max_tokens: 16384 > 4096, which is the maximum allowed", { outputCap: 4096 }],
    ["Streaming is not supported for this model.", { stream: false }],
    [
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
      { body: { max_completion_tokens: 16_384 } },
    ],
  ])("is understood through metadata.raw: %s", async (message, next) => {
    const { standIn, summarizer } = await startSummarizer();
    standIn.failNext({ status: 400, message, behindGateway: true });
    await summarizer.summarize(request);
    expect(standIn.requests[1]).toMatchObject(next);
  });
});
