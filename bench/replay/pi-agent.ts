import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  createAgentSession,
  DefaultResourceLoader,
  ModelRuntime,
  SessionManager,
  SettingsManager,
  type ToolDefinition,
} from "@earendil-works/pi-coding-agent";
import type { KeeperOptions } from "@turnfold/client";
import { turnfoldExtension } from "@turnfold/client/pi";
import { z } from "zod";
import { type AgentRun, CONTEXT_WINDOW } from "./play.ts";
import { resultOf, SYSTEM, TOOL } from "./script.ts";

export async function runPi(
  { script, modelUrl, modelName }: AgentRun,
  turnfold?: KeeperOptions,
): Promise<void> {
  using home = mkdtempDisposableSync(join(tmpdir(), "turnfold-bench-pi-"));
  const place = { cwd: home.path, agentDir: home.path };
  const modelsPath = join(home.path, "models.json");
  // Alone, Pi gets a window that it never fills, as the other frameworks do not compact either.
  const models = [{ id: modelName, contextWindow: turnfold ? CONTEXT_WINDOW : 2_000_000, maxTokens: 8000 }];
  const local = { api: "openai-completions", baseUrl: modelUrl, apiKey: "unused", models };
  writeFileSync(modelsPath, JSON.stringify({ providers: { local } }));
  const modelRuntime = await ModelRuntime.create({ authPath: join(home.path, "auth.json"), modelsPath });
  const model = modelRuntime.getModel("local", modelName);
  // Without one, Pi would pick a provider of its own.
  if (!model) throw new Error("Pi did not load the stand-in model");

  const settingsManager = SettingsManager.inMemory({ retry: { enabled: false } });
  const resourceLoader = new DefaultResourceLoader({
    ...place,
    settingsManager,
    systemPrompt: SYSTEM,
    noSkills: true,
    noContextFiles: true,
    extensionFactories: turnfold ? [turnfoldExtension({ ...turnfold, recall: false })] : [],
  });
  await resourceLoader.reload();
  const replay: ToolDefinition = {
    name: TOOL.name,
    label: TOOL.name,
    description: TOOL.description,
    parameters: z.toJSONSchema(TOOL.schema),
    execute: async (_id, input) => ({
      content: [{ type: "text", text: resultOf(script, input) }],
      details: undefined,
    }),
  };
  const { session } = await createAgentSession({
    ...place,
    model,
    modelRuntime,
    settingsManager,
    resourceLoader,
    sessionManager: SessionManager.create(home.path, join(home.path, "sessions")),
    tools: [TOOL.name],
    customTools: [replay],
  });
  try {
    for (const prompt of script.prompts) await session.prompt(prompt, { expandPromptTemplates: false });
  } finally {
    session.dispose();
  }
}
