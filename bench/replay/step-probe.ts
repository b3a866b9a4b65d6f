/** A new process that warms one memory layer up and then times it on each recording. */
import type { Sessions } from "@turnfold/client";
import { turnfoldMiddleware } from "@turnfold/client/ai-sdk";
import type { LanguageModelMiddleware } from "ai";
import { childInput } from "../harness/child.ts";
import { deploy, newFolder, type Setup } from "../harness/deploy.ts";
import { runAiSdk } from "./ai-sdk-agent.ts";
import { type AgentRun, keeperOptions, play, startScriptedModel } from "./play.ts";
import type { Recording } from "./script.ts";
import { StepMeter } from "./step-meter.ts";

export interface StepInput {
  layer: Setup | "Mastra";
  warmUp: Recording;
  recordings: Recording[];
  scratch: string;
}

export interface StepResult {
  stepsMs: number[];
  /** Turnfold's compactions, or the calls of Mastra's observer. */
  summaries: number;
}

async function runTurnfold(run: AgentRun, sessions: Sessions, meter: StepMeter): Promise<number> {
  const before = await sessions.usage();
  const outside: LanguageModelMiddleware = {
    wrapGenerate: ({ doGenerate }) => meter.count(doGenerate).finally(() => meter.endStep()),
  };
  const inside: LanguageModelMiddleware = { wrapGenerate: ({ doGenerate }) => meter.discount(doGenerate) };
  await runAiSdk(run, [outside, turnfoldMiddleware(keeperOptions(sessions)), inside]);
  const { compactions, degraded, failed } = await sessions.usage();
  if (degraded + failed > 0) throw new Error("A compaction failed or degraded");
  return compactions - before.compactions;
}

async function measureAll({ layer, warmUp, recordings, scratch }: StepInput): Promise<StepResult[]> {
  await using model = await startScriptedModel();
  await using turnfold =
    layer === "Mastra"
      ? undefined
      : await deploy(layer, { folder: newFolder(scratch), summarizerUrl: model.url });
  const results: StepResult[] = [];
  for (const recording of [warmUp, ...recordings]) {
    const meter = new StepMeter();
    await play(model, recording, async (run) => {
      const summaries = turnfold
        ? await runTurnfold(run, turnfold.sessions, meter)
        : await (await import("./mastra-agent.ts")).runMastra(run, newFolder(scratch), meter);
      results.push({ stepsMs: meter.stepsMs, summaries });
    });
  }
  return results.slice(1);
}

console.log(JSON.stringify(await measureAll(childInput<StepInput>())));
