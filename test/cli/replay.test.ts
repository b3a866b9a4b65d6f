import type { ReplayReport } from "../../services/cli/src/replay/replay.ts";
import { expect, it } from "vitest";
import { runCommand } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

const messages = ["user", "assistant", "user", "assistant"].map((role) => ({
  role,
  content: "some text ".repeat(50),
}));
const files = { "a.json": JSON.stringify(messages), "b.json": JSON.stringify({ model: "gpt-5", messages }) };

it("replay reports each file and the total, at the given prices, with what it assumed", async () => {
  const args = ["replay", "a.json", "b.json", "--cache-read", "0.5", "--json"];
  const { stdout, stderr } = await runCommand(args, { cwd: scratchFolder(files) });
  const {
    files: [first, second],
    total,
  } = JSON.parse(stdout) as ReplayReport;

  expect(stderr).toContain("file 2 of 2");
  expect(first?.assumptions.join()).toMatch(/names no model.*has no times/);
  expect(second).toMatchObject({ model: "gpt-5", prices: { cacheRead: second!.prices.input / 2 } });
  expect(total.pi).toMatchObject({ calls: 4, bill: first!.policies.pi.bill + second!.policies.pi.bill });
});

it("replay refuses a model that it has no prices for", async () => {
  const run = await runCommand(["replay", "a.json", "--model", "unlisted"], { cwd: scratchFolder(files) });
  expect(run).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("prices of unlisted are not known"),
  });
});
