import { SummarizerError } from "@turnfold/summarizer";
import { describe, expect, it } from "vitest";
import { hasCorpus, readCorpus } from "../support/corpus.ts";
import { writeSummary } from "../support/stand-in.ts";
import type { Fault } from "../support/stand-in.ts";
import { assistant, headingsOf, MAIN_HEADINGS, requestFor, spanOf, user } from "./spans.ts";
import { startSummarizer } from "./start-summarizer.ts";

const history = [user("My card number is 4111-private."), assistant("Noted.")];
const request = requestFor(history);

async function failureOf(attempt: Promise<unknown>): Promise<SummarizerError> {
  const error = await attempt.catch((reason: unknown) => reason);
  expect(error).toBeInstanceOf(SummarizerError);
  return error as SummarizerError;
}

describe.each<[Fault, string]>([
  ["empty", "empty"],
  ["apology", "apology"],
  ["tool_call", "called a tool"],
  ["length", "cut off"],
  ["no_headings", "## Goal"],
  ["over_long", "over the limit"],
])("a bad answer: %s", (fault, flaw) => {
  it("is corrected by one retry that names the flaw", async () => {
    const { standIn, summarizer } = await startSummarizer();
    standIn.failNext(fault);
    const { body } = await summarizer.summarize(request);
    expect(headingsOf(body)).toEqual(MAIN_HEADINGS);
    expect(standIn.requests).toHaveLength(2);
    expect(standIn.requests[1]!.text.split("\n").at(-1)).toContain(flaw);
  });

  it("fails the attempt when it comes twice", async () => {
    const { standIn, summarizer } = await startSummarizer();
    standIn.failAlways(fault);
    const error = await failureOf(summarizer.summarize(request));
    expect(error).toMatchObject({ fatal: false, message: expect.stringContaining(flaw) });
    expect(standIn.requests).toHaveLength(2);
  });
});

describe("checks on the text", () => {
  const inTwoSentences = { ...request, customInstructions: "In two sentences." };

  it.each([
    "I’m sorry, I can’t do that.",
    "I cannot summarize this conversation.",
    "很抱歉，我无法完成这个请求。",
    "## Goal\nI apologize, but no conversation was given.",
    "<think>Let me see",
    " \n...",
  ])("refuses %j under custom instructions too", async (answer) => {
    const { summarizer } = await startSummarizer({ summarize: () => answer });
    await failureOf(summarizer.summarize(inTwoSentences));
  });

  it.each([
    ["with nothing under them", MAIN_HEADINGS.join("\n(none)\n")],
    ["out of order", MAIN_HEADINGS.toReversed().join("\n- A fact.\n")],
  ])("refuses headings %s", async (_name, answer) => {
    const { summarizer } = await startSummarizer({ summarize: () => answer });
    await failureOf(summarizer.summarize(request));
  });

  it("accepts a summary that quotes an apology", async () => {
    const answer = MAIN_HEADINGS.map((heading) => `${heading}\n- "I can't log in," says the user.`).join(
      "\n",
    );
    const { summarizer } = await startSummarizer({ summarize: () => answer });
    expect((await summarizer.summarize(request)).body).toBe(answer);
  });

  it.each([
    (summary: string) => `<think>## Goal\nHmm.</think>\n${summary}`,
    (summary: string) => `\`\`\`markdown\n${summary}\n\`\`\``,
    (summary: string) => `Here is the summary:\n\n\`\`\`markdown\n${summary}\n\`\`\``,
  ])("takes the summary out of its wrapping (%#)", async (wrap) => {
    const { standIn, summarizer } = await startSummarizer({ summarize: (sent) => wrap(writeSummary(sent)) });
    expect((await summarizer.summarize(request)).body).toBe(writeSummary(standIn.requests[0]!));
  });
});

describe("a broken stream", () => {
  it.each<[Fault, string]>([
    ["close_early", "closed the stream"],
    ["reset", "broke off"],
  ])("%s is not taken for a summary", async (fault, cause) => {
    const { standIn, summarizer } = await startSummarizer();
    standIn.failNext(fault);
    const error = await failureOf(summarizer.summarize(request));
    expect(error).toMatchObject({ fatal: false, message: expect.stringContaining(cause) });
  });

  it("is given up when it stalls", async () => {
    const { standIn, summarizer } = await startSummarizer({}, { stallMs: 200 });
    standIn.failNext("stall");
    const error = await failureOf(summarizer.summarize(request));
    expect(error).toMatchObject({ fatal: false, message: expect.stringContaining("stalled") });
  });
});

describe("stopping", () => {
  it.each(["before the headers", "in mid-stream"])(
    "an abort %s hangs up and rejects with its reason",
    async (when) => {
      const { standIn, summarizer } = await startSummarizer();
      if (when === "in mid-stream") standIn.failNext("stall");
      else standIn.holdSummaries();
      const controller = new AbortController();
      const attempt = summarizer.summarize({ ...request, signal: controller.signal });
      await expect.poll(() => standIn.requests.length, { timeout: 20_000 }).toBe(1);
      const reason = new Error("Stopped by the user");
      controller.abort(reason);
      await expect(attempt).rejects.toBe(reason);
      await expect.poll(() => standIn.requests[0]!.hungUp, { timeout: 20_000 }).toBe(true);
    },
  );

  it("one failed half stops the other", async () => {
    const { standIn, summarizer } = await startSummarizer();
    standIn.failNext(["stall", { status: 500 }]);
    await failureOf(summarizer.summarize({ ...request, turnPrefix: spanOf(history) }));
    await expect.poll(() => standIn.requests[0]!.hungUp, { timeout: 20_000 }).toBe(true);
  });
});

describe("a provider's error", () => {
  it.each<[Fault, Partial<SummarizerError>, string]>([
    [{ status: 429, retryAfterSeconds: 7 }, { fatal: false, retryAfterMs: 7000 }, "rate limited"],
    [{ status: 429, retryAfterSeconds: 86_400 }, { fatal: false, retryAfterMs: 86_400_000 }, "rate limited"],
    [{ status: 503 }, { fatal: false }, "HTTP 503"],
    [
      { status: 429, code: "insufficient_quota", message: "You exceeded your current quota." },
      { fatal: true },
      "quota",
    ],
    [{ status: 404, code: "model_not_found" }, { fatal: true }, "model_not_found"],
  ])("%j is reported after one request", async (fault, facts, cause) => {
    const { standIn, summarizer } = await startSummarizer();
    standIn.failAlways(fault);
    const error = await failureOf(summarizer.summarize(request));
    expect(error).toMatchObject(facts);
    expect(error.message).toContain(cause);
    expect(error.message).not.toContain("127.0.0.1");
    expect(standIn.requests).toHaveLength(1);
  });

  it("is not quoted, since it may echo the key or the conversation", async () => {
    const { standIn, summarizer } = await startSummarizer({ apiKey: "right" }, { apiKey: "sk-private" });
    const refused = await failureOf(summarizer.summarize(request));
    expect(refused).toMatchObject({ fatal: true, message: expect.stringContaining("API key") });
    standIn.options.apiKey = undefined;
    standIn.failNext({ status: 400, code: "4111-private", message: "Bad input: 4111-private" });
    const echoed = await failureOf(summarizer.summarize(request));
    expect(`${refused.stack} ${echoed.stack}`).not.toContain("private");
  });

  it("says that an endpoint is down, and not where it is", async () => {
    const { standIn, summarizer } = await startSummarizer();
    await standIn.close();
    const error = await failureOf(summarizer.summarize(request));
    expect(error.fatal).toBe(false);
    expect(error.message).toBe("The summarizer (stand-in) could not be reached (ECONNREFUSED).");
  });

  it.skipIf(!hasCorpus)("from the corpus is retryable exactly when it is transient", async () => {
    const rows: Array<{ status: number | null; code?: string; message: string; kind: string }> = JSON.parse(
      readCorpus("provider-errors.json"),
    );
    for (const { status, code, message, kind } of rows.filter((row) => row.kind !== "overflow")) {
      const { standIn, summarizer } = await startSummarizer();
      standIn.failAlways({ status: status ?? (kind === "fatal" ? 400 : 429), code, message });
      expect((await failureOf(summarizer.summarize(request))).fatal, message).toBe(kind === "fatal");
    }
  });
});

describe("compatible servers", () => {
  it("clamps an output cap above the model's limit, and remembers it", async () => {
    const { standIn, summarizer } = await startSummarizer({ maxOutputTokens: 3000 });
    await summarizer.summarize(request);
    await summarizer.summarize(request);
    expect(standIn.requests.map(({ outputCap }) => outputCap)).toEqual([16_384, 3000, 3000]);
  });

  it("lowers the cap when the refusal names no limit", async () => {
    const { standIn, summarizer } = await startSummarizer();
    standIn.failNext({ status: 400, message: "max_tokens is too large for this model" });
    await summarizer.summarize(request);
    expect(standIn.requests.map(({ outputCap }) => outputCap)).toEqual([16_384, 8192]);
  });

  it("drops the fields that a server does not know, and then counts the usage itself", async () => {
    const unsupportedFields = ["max_tokens", "stream_options"];
    const { standIn, summarizer } = await startSummarizer({ unsupportedFields });
    await summarizer.summarize(request);
    const { usage } = await summarizer.summarize(request);
    expect(standIn.requests.map(({ status }) => status)).toEqual([400, 400, 200, 200]);
    expect(standIn.requests[3]!.body.max_completion_tokens).toBe(16_384);
    expect(usage!.input / standIn.requests[3]!.inputTokens).toBeCloseTo(1, 1);
  });

  it.each(["127.0.0.1:8080/v1", "http://name:private@127.0.0.1/v1"])(
    "refuses the base URL %s",
    async (baseUrl) => {
      await expect(startSummarizer({}, { baseUrl })).rejects.toThrow(
        /^The summarizer's base URL must be [^@]+$/,
      );
    },
  );
});
