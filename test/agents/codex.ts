import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ScriptedCall } from "../support/stand-in.ts";
import { type Agent, runProgram, type Task } from "./agent.ts";

/** As in docs/proxy.md. */
const setUp = (url: string): string => `model_provider = "turnfold"

[model_providers.turnfold]
name = "Turnfold"
base_url = "${url}/v1"
env_key = "OPENAI_API_KEY"
env_http_headers = { "X-Turnfold-Key" = "TURNFOLD_KEY" }

[mcp_servers.turnfold]
url = "${url}/mcp"
bearer_token_env_var = "TURNFOLD_KEY"
`;

const OFFLINE = [
  "check_for_update_on_startup",
  "analytics.enabled",
  "feedback.enabled",
  "features.api_key_model_discovery",
  "features.apps",
  "features.daemon_auto_start",
  "features.daemon_updates",
  "features.model_catalog_lookup",
  "features.plugins",
  "features.remote_plugin",
].map((setting) => `${setting} = false`);

function codex(model: string, how: string): Omit<Agent, "read" | "recall"> {
  return {
    name: `Codex CLI, ${how}`,
    sessionHeader: "thread-id",
    outputCap: 0,
    run(task: Task) {
      mkdirSync(join(task.home, ".codex"));
      writeFileSync(join(task.home, ".codex/config.toml"), [...OFFLINE, setUp(task.url)].join("\n"));
      // Its sandbox needs user namespaces, which many containers lack. The script runs nothing but `cat`.
      const flags = ["--strict-config", "--skip-git-repo-check", "--sandbox", "danger-full-access"];
      return runProgram(".bin/codex", ["exec", ...flags, "--model", model, task.prompt], task, {
        OPENAI_API_KEY: task.providerKey,
        TURNFOLD_KEY: task.turnfoldKey,
      });
    },
  };
}

const cat = (file: string) => ({ cmd: `cat ${file}`, login: false });

const functionCalls: Pick<Agent, "read" | "recall"> = {
  read: (file) => ({ name: "exec_command", input: cat(file) }),
  recall: (input) => ({ namespace: "mcp__turnfold", name: "recall", input }),
};

const script = (input: string): ScriptedCall => ({ type: "custom_tool_call", name: "exec", input });

/** The model's name decides how Codex offers an MCP server's tools. */
export const CODEX_AGENTS: Agent[] = [
  {
    ...codex("gpt-6.2-sol", "with tools in scripts"),
    read: (file) => script(`text((await tools.exec_command(${JSON.stringify(cat(file))})).output);`),
    recall: (input) =>
      script(`text((await tools.mcp__turnfold__recall(${JSON.stringify(input)})).content[0].text);`),
  },
  {
    ...codex("gpt-5.5", "with a tool search"),
    ...functionCalls,
    loadRecall: { type: "tool_search_call", name: "tool_search", input: { query: "turnfold recall" } },
  },
  { ...codex("local-model", "with a namespace"), ...functionCalls },
];
