import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/scratch-folder.ts";
import { MODEL } from "./world.ts";

const PI = resolve(import.meta.dirname, "../node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js");
const EXTENSION = resolve(import.meta.dirname, "../../examples/pi-extension.ts");

export type PiRecord = { type: string } & Record<string, unknown>;

interface PiSetup {
  turnfoldUrl: string;
  modelUrl: string;
  contextWindow: number;
  files: Record<string, string>;
  /** Pi's compaction settings. */
  compaction?: object;
  /** The source of another extension, which Pi loads first. */
  otherExtension?: string;
}

/** The real `pi --mode rpc`, offline, with the example extension. */
export function startPi({
  turnfoldUrl,
  modelUrl,
  contextWindow,
  files,
  compaction = { reserveTokens: 3000, keepRecentTokens: 2000, fold: false },
  otherExtension,
}: PiSetup) {
  const models = [{ id: MODEL, contextWindow, maxTokens: 500 }];
  const home = scratchFolder({
    "models.json": JSON.stringify({
      providers: { local: { api: "openai-completions", baseUrl: modelUrl, apiKey: "unused", models } },
    }),
    "settings.json": JSON.stringify({ compaction }),
  });
  const cwd = scratchFolder(files);
  const flags = ["--mode", "rpc", "--session", join(cwd, "session.jsonl"), "--model", `local/${MODEL}`];
  if (otherExtension) flags.push("-e", join(scratchFolder({ "other.js": otherExtension }), "other.js"));
  const child = spawn(process.execPath, [PI, ...flags, "-e", EXTENSION], {
    cwd,
    env: {
      HOME: home,
      PI_CODING_AGENT_DIR: home,
      PI_OFFLINE: "1",
      PI_TELEMETRY: "0",
      TURNFOLD_URL: turnfoldUrl,
    },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "close");
  onTestFinished(async () => {
    child.kill();
    await exited;
  });

  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const records: PiRecord[] = [];
  async function send(command: PiRecord, answer: string): Promise<PiRecord> {
    child.stdin.write(`${JSON.stringify(command)}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const record = JSON.parse(line.value) as PiRecord;
      records.push(record);
      if (record.success === false) throw new Error(String(record.error));
      if (record.type === answer) return record;
    }
    throw new Error("Pi ended early");
  }
  const command = async <Data>(type: string, fields: object = {}) =>
    (await send({ type, ...fields }, "response")).data as Data;

  return {
    records,
    command,
    async prompt(message: string) {
      await send({ type: "prompt", message }, "agent_settled");
      return (await command<{ text: string }>("get_last_assistant_text")).text;
    },
  };
}
