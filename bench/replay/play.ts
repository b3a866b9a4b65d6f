import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { KeeperOptions, Sessions } from "@turnfold/client";
import { type HelperServer, startHelperServer } from "../harness/child.ts";
import { readScript, type Recording, type Script } from "./script.ts";

export const CONTEXT_WINDOW = 128_000;
const OUTPUT_WAIT_MS = 5000;

export interface AgentRun {
  script: Script;
  /** The scripted stand-in, as an OpenAI base URL. */
  modelUrl: string;
  /** Also unique to this run. */
  modelName: string;
}

export type Agent = (run: AgentRun) => Promise<void>;

export const startScriptedModel = (): Promise<HelperServer> =>
  startHelperServer(import.meta.resolve("./scripted-model.ts"));

/** Runs the agent through a whole recording, and returns each step's time as the model saw it. */
export async function play(model: HelperServer, recording: Recording, agent: Agent): Promise<number[]> {
  const id = randomUUID();
  await agent({
    script: readScript(recording),
    modelUrl: model.url,
    modelName: `${recording.file} ${recording.steps} ${id}`,
  });
  const printed = model.waitForOutput(new RegExp(`${id} (.*)\n`));
  const [, gaps] = (await Promise.race([printed, sleep(OUTPUT_WAIT_MS, undefined, { ref: false })])) ?? [];
  if (gaps === undefined) throw new Error(`The agent stopped before the end of ${recording.file}`);
  return JSON.parse(gaps) as number[];
}

/** For a new session. A step that went on without Turnfold would look fast, so it fails. */
export function keeperOptions(client: Sessions): KeeperOptions & { sessionId: string } {
  return {
    client,
    sessionId: randomUUID(),
    contextWindow: CONTEXT_WINDOW,
    onUnavailable: (error) => {
      throw error;
    },
  };
}
