import { join } from "node:path";
import { createOpenAI } from "@ai-sdk/openai";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { LibSQLStore } from "@mastra/libsql";
import { Memory } from "@mastra/memory";
import type { AgentRun } from "./play.ts";
import { resultOf, SYSTEM, TOOL } from "./script.ts";
import type { StepMeter } from "./step-meter.ts";

const PROCESSOR_HOOKS = ["processInput", "processInputStep", "processOutputStep", "processOutputResult"];

/** A Mastra agent with observational memory at its defaults, on a libsql file. Returns the observer's calls. */
export async function runMastra(
  { script, modelUrl, modelName }: AgentRun,
  folder: string,
  meter: StepMeter,
): Promise<number> {
  const modelThatTells = (
    name: string,
    onCall: () => void,
  ): ReturnType<ReturnType<typeof createOpenAI>["chat"]> =>
    createOpenAI({
      baseURL: modelUrl,
      apiKey: "unused",
      fetch(...request) {
        onCall();
        return fetch(...request);
      },
    }).chat(name);

  let observerCalls = 0;
  const storage = new LibSQLStore({ id: "bench", url: `file:${join(folder, "mastra.db")}` });
  const observationalMemory = { model: modelThatTells("observer", () => observerCalls++) };
  const memory = new Memory({ storage, options: { observationalMemory } });
  meterProcessors(memory, meter);
  const { name: id, description, schema: inputSchema } = TOOL;
  const agent = new Agent({
    id: "replay",
    name: "Replay",
    instructions: SYSTEM,
    model: modelThatTells(modelName, () => meter.endStep()),
    tools: {
      [id]: createTool({ id, description, inputSchema, execute: async (input) => resultOf(script, input) }),
    },
    memory,
  });
  for (const prompt of script.prompts) {
    await agent.generate(prompt, {
      memory: { thread: "replay", resource: "bench" },
      maxSteps: script.replies.length,
    });
  }
  await memory.settled();
  await storage.close();
  return observerCalls;
}

/** Memory enters Mastra's loop as processors, so their hooks are what the loop waits for. */
function meterProcessors(memory: Memory, meter: StepMeter): void {
  const metered = <Processor extends object>(processor: Processor): Processor => {
    const hooks = processor as Record<string, ((...args: unknown[]) => unknown) | undefined>;
    for (const name of PROCESSOR_HOOKS) {
      const hook = hooks[name]?.bind(processor);
      if (hook) hooks[name] = (...args) => meter.count(() => hook(...args));
    }
    return processor;
  };
  const [inputs, outputs] = [memory.getInputProcessors.bind(memory), memory.getOutputProcessors.bind(memory)];
  memory.getInputProcessors = async (...args) => (await inputs(...args)).map(metered);
  memory.getOutputProcessors = async (...args) => (await outputs(...args)).map(metered);
}
