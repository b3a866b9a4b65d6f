import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { scratchFolder } from "../support/scratch-folder.ts";
import { MODEL, startWorld } from "./world.ts";

const EXAMPLES = resolve(import.meta.dirname, "../../examples");
/** The Pi extension is no script: pi.test.ts loads it into Pi. */
const scripts = readdirSync(EXAMPLES).filter((name) => name.endsWith(".ts") && name !== "pi-extension.ts");

it.each(scripts)("examples/%s prints the model's answer, and stores its session", async (script) => {
  const { standIn, server, client } = await startWorld({ reply: () => "Forty-two." });
  const cwd = scratchFolder();
  const env = {
    MODEL,
    TURNFOLD_URL: server.url,
    OPENAI_BASE_URL: standIn.url,
    OPENAI_API_KEY: "unused",
    ANTHROPIC_BASE_URL: standIn.origin,
    ANTHROPIC_API_KEY: "unused",
    OPENAI_AGENTS_DISABLE_TRACING: "1",
    LANGSMITH_TRACING: "false",
  };

  const args = [join(EXAMPLES, script)];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd, env });

  expect({ stdout, stderr }).toEqual({ stdout: "Forty-two.\n", stderr: "" });
  if (script === "embedded.ts") expect(readdirSync(join(cwd, ".turnfold"))).toContain("turnfold.db");
  else
    expect((await client.list()).sessions).toMatchObject([
      { id: script.replace(".ts", "-example"), model: MODEL },
    ]);
});
