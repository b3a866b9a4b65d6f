import { readdirSync } from "node:fs";
import { createClient } from "@turnfold/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { runCommand, spawnCommand } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startStandIn } from "../support/stand-in.ts";
import { takenPort } from "./taken-port.ts";

describe("demo", { timeout: 120_000 }, () => {
  it("compacts several times and recalls what was summarized, whatever the environment names", async () => {
    const standIn = await startStandIn();
    onTestFinished(() => standIn.close());
    const env = {
      TURNFOLD_SUMMARY_MODEL: "writer",
      OPENAI_BASE_URL: standIn.url,
      TURNFOLD_REDIS_URL: `redis://127.0.0.1:${await takenPort()}`,
    };
    const cwd = scratchFolder();

    const { code, stdout, stderr } = await runCommand(["demo"], { cwd, env });

    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    const [progress = "", summary, recall] = stdout.split(/^(?:The summary|Recall) .*$/m);
    expect(progress.match(/compacted$/gm)?.length).toBeGreaterThanOrEqual(3);
    expect(summary).toContain("Never edit a migration that has shipped");
    expect(recall).toContain("SB-20931 with code AM10");
    expect(recall).toMatch(/No compaction +\$\d.*\n.*Pi's defaults +\$\d.*\n.*Turnfold +\$\d/);
    expect(stdout).toMatch(/\d+% less than Pi's.*\n\nRun the demo/);
    expect(standIn.requests).toEqual([]);
    expect(readdirSync(cwd)).toEqual([]);
  });

  it("with --serve, leaves the session open in the dashboard until it is stopped", async () => {
    await using demo = spawnCommand(["demo", "--serve"]);
    const [, baseUrl = "", id = ""] = await demo.waitForOutput(/open at (\S+)\/#\/sessions\/(\S+) /);

    expect(await (await fetch(baseUrl)).text()).toContain("<script");
    expect(await createClient({ baseUrl }).context(id)).toMatchObject({ compacted: true });
    expect(await demo.stop()).toMatchObject({ code: 0 });
  });
});
