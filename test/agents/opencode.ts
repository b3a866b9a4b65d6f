import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Agent, runProgram } from "./agent.ts";

const PROGRAM = `opencode-${process.platform}-${process.arch}/bin/opencode`;

const OFFLINE = {
  OPENCODE_CONFIG_CONTENT: JSON.stringify({ share: "disabled" }),
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_PURE: "1",
  // It would fetch its plugin library in the background, even with no plugins.
  npm_config_offline: "true",
};

/** As in docs/proxy.md. */
function setUp(url: string, provider: string, definition: object): object {
  const headers = { "X-Turnfold-Key": "{env:TURNFOLD_KEY}" };
  return {
    provider: { [provider]: { ...definition, options: { baseURL: `${url}/v1`, headers } } },
    mcp: { turnfold: { type: "remote", url: `${url}/mcp`, headers } },
  };
}

function openCode(api: string, provider: string, model: string, definition: object = {}): Agent {
  return {
    name: `OpenCode, through ${api}`,
    sessionHeader: "x-session-id",
    outputCap: 32_000,
    run(task) {
      const config = setUp(task.url, provider, definition);
      writeFileSync(join(task.workspace, "opencode.json"), JSON.stringify(config));
      return runProgram(PROGRAM, ["run", "--model", `${provider}/${model}`, task.prompt], task, {
        ...OFFLINE,
        [`${provider.toUpperCase()}_API_KEY`]: task.providerKey,
        TURNFOLD_KEY: task.turnfoldKey,
      });
    },
    read: (filePath) => ({ name: "read", input: { filePath } }),
    recall: (input) => ({ name: "turnfold_recall", input }),
  };
}

export const OPENCODE_AGENTS: Agent[] = [
  openCode("Messages", "anthropic", "claude-sonnet-4-5"),
  openCode("Chat Completions", "local", "local-model", {
    npm: "@ai-sdk/openai-compatible",
    env: ["LOCAL_API_KEY"],
    models: { "local-model": {} },
  }),
];
