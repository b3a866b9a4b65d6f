import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { examplePiFile } from "../support/example-files.ts";
import { runCommand } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { expectRefusal } from "./expect-refusal.ts";
import { takenPort } from "./taken-port.ts";

const pi = examplePiFile();
const files = {
  "pi.jsonl": pi,
  "torn.jsonl": pi.split("\n").slice(0, 7).join("\n").slice(0, -20),
  "numbers.json": "[1, 2]",
  "settings.json": `{"compaction": {"reserveTokens": -1}}`,
};

describe("bad input", () => {
  it.for([
    ["compact missing.json", /missing\.json: no such file/],
    ["compact torn.jsonl --out out", /torn\.jsonl.*line 7/i],
    ["compact numbers.json", /numbers\.json/],
    ["compact pi.jsonl --format yaml", /--format.*openai-chat/],
    ["compact pi.jsonl --window 128k", /--window.*128k.*whole number/],
    ["compact pi.jsonl --window 8000 --keep 9000 --out out", /9,?000/],
    ["serve --config settings.json", /settings\.json.*compaction\.reserveTokens/],
    ["serve --config missing.json", /missing\.json/],
    ["serve --data here --redis redis://127.0.0.1", /--redis.*--data/],
    ["worker", /--redis/],
    ["keys create", /--tenant.*--admin/],
  ] as const)("`%s` is refused, and writes nothing", async ([line, cause]) => {
    const cwd = scratchFolder(files);
    expectRefusal(await runCommand(line.split(" "), { cwd }), cause);
    expect(readdirSync(cwd).toSorted()).toEqual(Object.keys(files).toSorted());
  });

  it("names a port that is in use", async () => {
    const port = String(await takenPort());
    const run = await runCommand(["serve", "--port", port], { cwd: scratchFolder() });
    expectRefusal(run, new RegExp(`(?=.*in use).*${port}`));
  });

  it.for(["serve", "worker"])("%s names a Redis that it cannot reach, without the password", async (name) => {
    const address = `127.0.0.1:${await takenPort()}`;
    const run = await runCommand([name], { env: { TURNFOLD_REDIS_URL: `redis://:hunter2@${address}` } });
    expectRefusal(run, new RegExp(address));
    expect(run.stderr).not.toContain("hunter2");
  });
});
