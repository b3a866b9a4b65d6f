import { countText } from "@turnfold/formats";
import { describe, expect, it } from "vitest";
import { writeSummary } from "../support/stand-in.ts";
import type { StandInRequest } from "../support/stand-in.ts";
import { assistant, headingsOf, MAIN_HEADINGS, requestFor, user } from "./spans.ts";
import { startSummarizer } from "./start-summarizer.ts";

const marksIn = (text: string): string[] => [...new Set(text.match(/MARK\d+/g))];

/** Repeats every mark that it is shown, so the final summary tells what reached it through all the merging. */
const keepMarks = (request: StandInRequest): string =>
  `${writeSummary(request)}\n- ${marksIn(request.text).join(" ")}`;

/** About 1,000 tokens each. */
const paragraphs = (count: number, filler = "and so the talk went on for a while longer "): string[] =>
  Array.from({ length: count }, (_, index) => `MARK${index} ${filler.repeat(110)}`);

const chat = (texts: string[]) => texts.map((text, index) => (index % 2 ? assistant(text) : user(text)));

describe("a span larger than the summarizer's window", () => {
  it.each([
    ["a 130k span, a 48k window", 48_000, chat(paragraphs(130)), 130],
    ["a 130k span, an 8k window", 8000, chat(paragraphs(130)), 130],
    ["one message of five windows", 8000, [user(paragraphs(40).join(""))], 40],
    ["Chinese with no spaces", 8000, [user(paragraphs(40, "我们继续讨论这个问题😀").join("。"))], 40],
  ])("is summarized whole with no rejection: %s", async (_name, contextWindow, history, marks) => {
    const { standIn, summarizer } = await startSummarizer(
      { contextWindow, tokenScale: 1.2, summarize: keepMarks },
      { contextWindow },
    );
    const { body, usage } = await summarizer.summarize(requestFor(history));
    expect(marksIn(body)).toEqual(Array.from({ length: marks }, (_, index) => `MARK${index}`));
    expect(headingsOf(body)).toEqual(MAIN_HEADINGS);
    expect(standIn.rejections).toEqual([]);
    expect(usage!.input).toBe(standIn.requests.reduce((sum, sent) => sum + sent.inputTokens, 0));
  });

  it("is merged in several rounds when the pieces' summaries are long", async () => {
    const { standIn, summarizer } = await startSummarizer(
      {
        contextWindow: 8000,
        summarize: (sent) => `${writeSummary(sent, 900)}\n${marksIn(sent.text).join(" ")}`,
      },
      { contextWindow: 8000 },
    );
    const { body } = await summarizer.summarize(requestFor(chat(paragraphs(60))));
    expect(marksIn(body)).toHaveLength(60);
    expect(standIn.requests.filter(({ text }) => /^<partial-summary>$/m.test(text)).length).toBeGreaterThan(
      2,
    );
  });

  it("runs four pieces at a time", async () => {
    let running = 0;
    let most = 0;
    const fourRunning = Promise.withResolvers<void>();
    const summarize = async (sent: StandInRequest) => {
      most = Math.max(most, ++running);
      if (running === 4) fourRunning.resolve();
      await fourRunning.promise;
      running--;
      return writeSummary(sent);
    };
    const { summarizer } = await startSummarizer({ summarize }, { contextWindow: 8000 });
    await summarizer.summarize(requestFor(chat(paragraphs(50))));
    expect(most).toBe(4);
  });

  it("gives custom instructions to every call", async () => {
    const { standIn, summarizer } = await startSummarizer({}, { contextWindow: 8000 });
    await summarizer.summarize(
      requestFor(chat(paragraphs(20)), { customInstructions: "Dwell on the dates." }),
    );
    expect(standIn.requests.length).toBeGreaterThan(4);
    for (const { text } of standIn.requests) expect(text).toContain("Dwell on the dates.");
  });

  it("condenses a previous summary that would fill the window", async () => {
    const { standIn, summarizer } = await startSummarizer(
      { contextWindow: 8000, summarize: keepMarks },
      { contextWindow: 8000 },
    );
    const previousSummary = `## Goal\n${paragraphs(6).join("\n")}`;
    expect(countText(previousSummary)).toBeGreaterThan(6000);
    const { body } = await summarizer.summarize(requestFor([user("Now MARK99.")], { previousSummary }));
    expect(marksIn(body)).toHaveLength(7);
    expect(standIn.rejections).toEqual([]);
  });
});

describe("a summarizer that reports an overflow", () => {
  const request = requestFor(chat(paragraphs(40)));

  it("gets smaller pieces, and its stated window is remembered", async () => {
    const { standIn, summarizer } = await startSummarizer({ contextWindow: 8000, summarize: keepMarks });
    expect(marksIn((await summarizer.summarize(request)).body)).toHaveLength(40);
    await summarizer.summarize(request);
    expect(standIn.rejections).toHaveLength(1);
  });

  it("gets smaller pieces when it counts more tokens than we do", async () => {
    const { standIn, summarizer } = await startSummarizer(
      { contextWindow: 16_000, tokenScale: 2.5, summarize: keepMarks },
      { contextWindow: 16_000 },
    );
    expect(marksIn((await summarizer.summarize(request)).body)).toHaveLength(40);
    expect(standIn.rejections.length).toBeGreaterThan(0);
  });

  it("gets smaller pieces when it names no window", async () => {
    const { standIn, summarizer } = await startSummarizer({ summarize: keepMarks });
    standIn.failNext({ status: 400, message: "Prompt exceeds maximum context length" });
    expect(marksIn((await summarizer.summarize(request)).body)).toHaveLength(40);
    const [refused, next] = standIn.requests;
    expect(next!.inputTokens).toBeLessThan(refused!.inputTokens * 0.6);
  });

  it("is not asked for ever", async () => {
    const { standIn, summarizer } = await startSummarizer();
    standIn.failAlways("overflow");
    await expect(summarizer.summarize(request)).rejects.toMatchObject({
      fatal: true,
      message: expect.stringContaining("no room"),
    });
    expect(standIn.requests.length).toBeLessThan(40);
  });
});
