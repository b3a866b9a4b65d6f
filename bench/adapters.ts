import type { KeeperOptions } from "@turnfold/client";
import { turnfoldMiddleware } from "@turnfold/client/ai-sdk";
import { deploy, newFolder } from "./harness/deploy.ts";
import { median } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { runAiSdk } from "./replay/ai-sdk-agent.ts";
import { runAnthropic } from "./replay/anthropic-agent.ts";
import { runLangChain } from "./replay/langchain-agent.ts";
import { runOpenAiAgents } from "./replay/openai-agents-agent.ts";
import { runPi } from "./replay/pi-agent.ts";
import { type AgentRun, CONTEXT_WINDOW, keeperOptions, play, startScriptedModel } from "./replay/play.ts";
import type { Recording } from "./replay/script.ts";

const FRAMEWORKS: Record<string, (run: AgentRun, turnfold?: KeeperOptions) => Promise<void>> = {
  "Vercel AI SDK": (run, turnfold) => runAiSdk(run, turnfold ? [turnfoldMiddleware(turnfold)] : []),
  "OpenAI Agents SDK": runOpenAiAgents,
  LangChain: runLangChain,
  "Anthropic SDK": runAnthropic,
  Pi: runPi,
};

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  const warmUp = { file: "pi-claude-v3.jsonl", steps: quick ? 3 : 27 };
  const recordings = [
    { file: "openai-chat-airline.json", steps: quick ? 10 : 30 },
    { file: "openai-responses-go.json", steps: quick ? 20 : 120 },
  ];
  await using model = await startScriptedModel();
  await using deployment = await deploy("HTTP on Redis", {
    folder: newFolder(scratch),
    summarizerUrl: model.url,
  });
  const { sessions } = deployment;

  const figures: Figure[] = [];
  for (const [name, runAgent] of Object.entries(FRAMEWORKS)) {
    async function compare(recording: Recording): Promise<Figure> {
      const turnfold = keeperOptions(sessions);
      const alone = await play(model, recording, (agentRun) => runAgent(agentRun));
      const adapted = await play(model, recording, (agentRun) => runAgent(agentRun, turnfold));
      const { entryCount, contextTokens } = await sessions.status(turnfold.sessionId);
      if (entryCount < adapted.length) throw new Error(`The adapter for ${name} did not store every step`);
      return {
        what: `${name}, ${recording.file}, ${adapted.length} steps to ${Math.round(contextTokens / 1000)}k tokens`,
        value: median(adapted),
        unit: "ms",
        beside: { name: "no adapter", value: median(alone) },
      };
    }
    await compare(warmUp);
    for (const recording of recordings) figures.push(await compare(recording));
  }
  report(
    [
      "A whole step as the model sees it: the median time from one reply to the next request, in each framework's tool loop.",
      `Turnfold runs over HTTP on Redis, with a ${CONTEXT_WINDOW / 1000}k window. Each pair follows ${warmUp.steps} steps of ${warmUp.file}.`,
    ],
    figures,
  );
}
