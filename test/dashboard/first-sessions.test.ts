import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { examplePiFile } from "../support/example-files.ts";
import { eventually, listedOn, signIn, useDashboard } from "./browser.ts";
import { longPiFile } from "./conversations.ts";

const startDashboard = useDashboard();

async function dropFiles(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] })),
  );
  await page.getByText("No sessions yet").dispatchEvent("drop", { dataTransfer });
}

test("a broken file is refused by its name and line, and a good one opens", async () => {
  const { page, server, visit } = await startDashboard();
  await visit("/");
  await dropFiles(page, { "torn.jsonl": `${longPiFile(2)}{"type":` });
  await page.getByText(/^torn.jsonl is not a saved conversation.*line 4/i).waitFor();
  await dropFiles(page, { "billing.jsonl": examplePiFile() });
  await page.getByRole("heading", { name: "billing", exact: true }).waitFor();
  const { sessions } = await server.engine.sessions("default").list();
  expect(sessions.map(({ id }) => id)).toEqual(["billing"]);
});

test("every dropped file is imported as its bytes, or refused by name", async () => {
  const { page, visit } = await startDashboard();
  const text = JSON.stringify([{ role: "user", content: "Café" }]);
  await visit("/");
  await dropFiles(page, {
    "one.json": text,
    "latin.json": Buffer.from(text, "latin1"),
    "one.jsonl": longPiFile(2),
    [`${"long".repeat(51)}.json`]: text,
    "two.jsonl": longPiFile(2),
  });
  await page.getByText("Imported two.jsonl.").waitFor();
  expect(await page.getByRole("alert").allInnerTexts()).toEqual([
    expect.stringMatching(/^latin.json is not a saved conversation.*not valid UTF-8/),
    expect.stringMatching(/^one.jsonl was not imported. A session with this id exists/),
    expect.stringMatching(/long.json was not imported: its name cannot be a session’s id/),
  ]);
  await eventually(listedOn(page)).toEqual(["two", "one"]);
});

test.each([
  ["nobody", undefined, "default"],
  ["a tenant", { tenant: "acme" }, "acme"],
  ["an admin", { admin: true }, "acme"],
] as const)(
  "with the key of %s, the empty state's command makes a session in the tenant shown",
  async (_, owner, tenant) => {
    const { page, server, visit } = await startDashboard();
    const key = owner && (await server.createKey(owner)).key;
    await visit(`/?tenant=${tenant}`);
    if (key) await signIn(page, key);
    const command = await page.locator("pre").innerText();
    expect(command).toContain(`curl '${server.url}/`);
    const running = promisify(execFile)("bash", ["-c", command], { env: { PATH: process.env.PATH } });
    running.child.stdin?.end(key && `${key}\n`);
    await running;
    expect(await server.engine.sessions(tenant).status("first")).toMatchObject({ messageCount: 1 });
    await eventually(listedOn(page)).toEqual(["first"]);
  },
);
