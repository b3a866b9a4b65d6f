import { describe, expect, onTestFinished, test } from "vitest";
import { call, serverForTest } from "../api/requests.ts";
import { isFullRun } from "../support/full-run.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { countTokens, type StandInRequest, startStandIn } from "../support/stand-in.ts";
import type { Agent } from "./agent.ts";
import { CODEX_AGENTS } from "./codex.ts";
import { OPENCODE_AGENTS } from "./opencode.ts";
import { readThenRecall, writePages } from "./reading-script.ts";

const WINDOW = 32_000;
const PROVIDER_KEY = "sk-provider";
const SUMMARIZER = "summarizer";

/** OpenCode also asks for a title, with no tools. */
const isAgentStep = ({ body }: StandInRequest): boolean => "tools" in body || "input" in body;

async function startServers(agent: Agent, files: string[]) {
  const script = readThenRecall(agent, files);
  const model = await startStandIn({
    apiKey: PROVIDER_KEY,
    contextWindow: WINDOW + agent.outputCap,
    reasoning: true,
    isSummaryRequest: (request) => request.model === SUMMARIZER,
    reply: (request) => (isAgentStep(request) ? script.next(request).value : "Reading pages"),
  });
  onTestFinished(() => model.close());
  const server = await serverForTest({
    config: { compaction: { maxContextTokens: WINDOW - 2000 } },
    env: {
      TURNFOLD_SUMMARY_MODEL: SUMMARIZER,
      TURNFOLD_SUMMARY_WINDOW: String(WINDOW),
      OPENAI_BASE_URL: model.url,
      OPENAI_API_KEY: PROVIDER_KEY,
      TURNFOLD_UPSTREAM_URL: model.url,
      TURNFOLD_ANTHROPIC_URL: model.origin,
    },
  });
  return { model, server };
}

describe.runIf(isFullRun).each([...CODEX_AGENTS, ...OPENCODE_AGENTS])("$name", (agent) => {
  test("works through folds and a summary, then recalls a folded output", { timeout: 120_000 }, async () => {
    const { pages, passphrase } = writePages();
    const { model, server } = await startServers(agent, Object.keys(pages));
    const { key } = await server.createKey({ tenant: "acme" });

    const exit = await agent.run({
      url: server.url,
      turnfoldKey: key,
      providerKey: PROVIDER_KEY,
      home: scratchFolder(),
      workspace: scratchFolder(pages),
      prompt: "Read every page, then tell me the secret on the first.",
    });

    expect(model.rejections.map(({ message }) => message)).toEqual([]);
    expect(exit.code, exit.stderr).toBe(0);
    expect(exit.stdout).toContain(`Found ${passphrase}`);

    const steps = model.agentRequests.filter(isAgentStep);
    const readTokens = countTokens([...new Set(steps.map(({ turns }) => turns.at(-1)!.text))].join(""));
    expect(readTokens).toBeGreaterThan(WINDOW);
    expect(Math.max(...steps.map(({ inputTokens }) => inputTokens))).toBeLessThanOrEqual(WINDOW);

    const summaries = steps.flatMap(({ turns }) => turns.filter(({ text }) => text.includes('handle "')));
    expect(new Set(summaries.map(({ text }) => text)).size).toBeGreaterThanOrEqual(2);
    expect(steps.at(-1)!.text).toContain("Stand-in summary of");
    expect((await call(server, "GET /v1/usage", { key })).json.folds).toBeGreaterThanOrEqual(2);

    const [beforeRecall, , afterRecall] = steps.slice(-3);
    expect(beforeRecall!.text).not.toContain(passphrase);
    const recalled = afterRecall!.turns.findLast(({ role }) => role === "tool")!;
    for (const line of pages["page-0.txt"]!.split("\n", 12)) expect(recalled.text).toContain(line);

    const { sessions } = (await call(server, "GET /v1/sessions", { key })).json;
    expect(sessions).toMatchObject([
      { id: expect.stringContaining(String(steps[0]!.headers[agent.sessionHeader])) },
    ]);
    expect(JSON.stringify(model.requests.map(({ headers }) => headers))).not.toContain(key);
  });
});
