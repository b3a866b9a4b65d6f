import { chmodSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { examplePiFile, exampleSession, fromJsonLines } from "../support/example-files.ts";
import { runCommand } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { countContext, startStandIn } from "../support/stand-in.ts";
import { expectRefusal } from "./expect-refusal.ts";
import { takenPort } from "./taken-port.ts";

const history = exampleSession();
const chat = JSON.stringify(history);

function inFolder(files: Record<string, string> = {}, env: Record<string, string> = {}) {
  const cwd = scratchFolder({ "chat.json": chat, ...files });
  return {
    cwd,
    compact: (...args: string[]) => runCommand(["compact", ...args], { cwd, env }),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
  };
}

async function withModel(baseUrl?: string) {
  const standIn = await startStandIn();
  onTestFinished(() => standIn.close());
  const env = {
    TURNFOLD_SUMMARY_MODEL: "writer",
    OPENAI_BASE_URL: baseUrl ?? standIn.url,
    OPENAI_API_KEY: "k",
  };
  return { standIn, ...inFolder({ "config.json": `{"retry": {"maxRetries": 1, "baseDelayMs": 1}}` }, env) };
}

describe("compact", () => {
  it("prints the summary and the tokens, says that it is extractive, and writes nothing", async () => {
    const { compact, cwd } = inFolder();
    const { code, stdout } = await compact("chat.json");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^## Goal[^]*[\d,]+ → [\d,]+[^]*extractive/);
    expect(readdirSync(cwd)).toEqual(["chat.json"]);
  });

  it("writes an array's context: the system prompt, the summary, and the newest messages as they were", async () => {
    const { compact, read } = inFolder();
    const run = await compact("chat.json", "--keep", "3000", "--out", "out.json", "--json");
    const [system, summary, ...kept] = JSON.parse(read("out.json"));
    expect(system).toEqual(history[0]);
    expect(summary).toEqual({
      role: "user",
      content: expect.stringContaining(JSON.parse(run.stdout).summary),
    });
    expect(kept).toEqual(history.slice(-kept.length));
    const keptTokens = countContext("openai-chat", { messages: kept });
    expect(keptTokens).toBeGreaterThan(2000);
    expect(keptTokens).toBeLessThan(4500);
  });

  it("makes one manual compaction that fits, however small the window", async () => {
    const config = `{"compaction": {"enabled": true}, "tenants": {"default": {"compaction": {"enabled": true}}}}`;
    const { compact, read } = inFolder({ "pi.jsonl": examplePiFile(), "config.json": config });
    const run = await compact(
      "pi.jsonl",
      "--window",
      "8000",
      "--config",
      "config.json",
      "--out",
      "out.jsonl",
    );
    expect(run.code, run.stderr).toBe(0);
    const compactions = fromJsonLines(read("out.jsonl")).filter(({ type }) => type === "compaction");
    const fits = expect.toSatisfy((tokens: number) => tokens <= 6000);
    expect(compactions).toMatchObject([{ details: { reason: "manual", estimatedTokensAfter: fits } }]);
  });

  it("says that there is nothing to summarize, and leaves --out alone", async () => {
    const { compact, read } = inFolder({ "short.json": JSON.stringify(history.slice(0, 5)), out: "old" });
    const run = await compact("short.json", "--out", "out");
    expect(run).toMatchObject({ code: 2, stderr: expect.stringMatching(/nothing to summarize.*--keep/is) });
    expect(read("out")).toBe("old");
  });

  it.for([
    ["by name", "./chat.json", undefined],
    ["through a symbolic link", "link", symlinkSync],
    ["through a hard link", "link", linkSync],
  ] as const)("refuses an --out that is the input %s", async ([, out, makeLink]) => {
    const { compact, cwd, read } = inFolder();
    makeLink?.(join(cwd, "chat.json"), join(cwd, out));
    expectRefusal(await compact("chat.json", "--out", out), /--out .*chat\.json itself/);
    expect(read("chat.json")).toBe(chat);
  });

  it("keeps the copy of a private file private", async () => {
    const { compact, cwd } = inFolder();
    chmodSync(join(cwd, "chat.json"), 0o600);
    await compact("chat.json", "--out", "out.json");
    expect(statSync(join(cwd, "out.json")).mode & 0o777).toBe(0o600);
    expect(readdirSync(cwd)).toEqual(["chat.json", "out.json"]);
  });

  it("runs the hooks that the config file names", async () => {
    const hook = `export default ({ on }) => on("session_before_compact", () => ({ cancel: true }));`;
    const { compact } = inFolder({ "hook.mjs": hook, "config.json": `{"extensions": ["./hook.mjs"]}` });
    expectRefusal(await compact("chat.json", "--config", "config.json"), /cancel/i);
  });
});

describe("compact, with a model", () => {
  it("passes the instructions on, and reports a retry", async () => {
    const { compact, standIn } = await withModel();
    standIn.failNext({ status: 429 });
    const run = await compact("chat.json", "--config", "config.json", "--instructions", "Stress the yen.");
    expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining("written by writer") });
    expect(run.stderr).toMatch(/^Retry 1 of 1 .*429/);
    for (const { text } of standIn.summaryRequests) expect(text).toContain("Stress the yen.");
  });

  it("calls no model on a dry run, nor when --out cannot be written", async () => {
    const { compact, standIn } = await withModel();
    expect(await compact("chat.json", "--dry-run")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Dry run"),
    });
    expectRefusal(await compact("chat.json", "--out", "missing/out.json"), /missing\/out\.json: no such/);
    expect(standIn.requests).toEqual([]);
  });

  it("fails, naming the endpoint, when the model cannot be reached", async () => {
    const address = `127.0.0.1:${await takenPort()}`;
    const { compact, cwd } = await withModel(`http://${address}/v1`);
    const run = await compact("chat.json", "--config", "config.json", "--out", "out.json");
    expectRefusal({ ...run, stderr: run.stderr.replace(/^Retry .*\n/, "") }, new RegExp(address));
    expect(readdirSync(cwd)).not.toContain("out.json");
  });
});
