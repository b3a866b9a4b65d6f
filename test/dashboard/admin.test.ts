import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import type { TestServerOptions } from "../support/api.ts";
import { eventually, signIn, useDashboard } from "./browser.ts";
import { createChat } from "./conversations.ts";

const startDashboard = useDashboard();
const DAY_MS = 86_400_000;

async function openAsAdmin(route: string, options?: TestServerOptions) {
  const dashboard = await startDashboard(options);
  const { page, server, visit } = dashboard;
  const { key } = await server.createKey({ admin: true });
  await visit("/");
  await signIn(page, key);
  await page.getByRole("heading", { name: "All tenants" }).waitFor();
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  return {
    ...dashboard,
    open: () => visit(route),
    button,
    inRow: (text: string, name: string) =>
      page.getByRole("row", { name: text }).getByRole("button", { name }),
    statusWith: async (sent: string) =>
      (await fetch(`${server.url}/v1/me`, { headers: { "x-turnfold-key": sent } })).status,
  };
}

test("each tenant's usage shows by day and model, for the chosen period", async () => {
  const today = Date.now();
  let now = today;
  const { page, server, open } = await openAsAdmin("/usage?tenant=acme", { now: () => now });
  const day = (at: number) => new Date(at).toISOString().slice(0, 10);
  const prices = { input: 10, cacheRead: 10, cacheWrite: 10, output: 100 };
  async function reply(tenant: string, model: string, daysAgo: number, settings = {}) {
    now = today - daysAgo * DAY_MS;
    const sessions = server.engine.sessions(tenant);
    await sessions.configure(model, { model, settings });
    await sessions.append(model, {
      format: "openai-chat",
      messages: [
        { role: "user", content: "Hi" },
        { role: "assistant", content: "Hello" },
      ],
      usage: { prompt_tokens: 100_000, completion_tokens: 5000 },
    });
  }
  await reply("acme", "unpriced", 40);
  await reply("acme", "older", 3, { prices });
  await reply("globex", "theirs", 0, { prices });
  await reply("acme", "newer", 0, { prices });
  const rows = async () =>
    (await page.locator("tbody tr").allInnerTexts()).map((row) => row.split(/\s+/).join(" "));
  const cost = () => page.getByRole("group", { name: "Cost", exact: true }).innerText();

  await open();
  const figures = "1 100k 0 5k $1.50 $1.50 $0.00";
  await eventually(rows).toEqual([
    `${day(today)} newer ${figures}`,
    `${day(today - 3 * DAY_MS)} older ${figures}`,
  ]);
  expect(await cost()).toContain("$3.00");
  await page.getByLabel("Period").selectOption("90");
  await eventually(rows).toContain(
    `${day(today - 40 * DAY_MS)} unpriced 1 100k 0 5k unknown unknown unknown`,
  );
  expect(await cost()).toContain("unknown");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download CSV").click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/unpriced.*older.*newer/s);

  await page.getByRole("combobox", { name: "Tenant" }).selectOption("globex");
  await eventually(rows).toEqual([`${day(today)} theirs ${figures}`]);
});

test("a tenant is made and changed, and its provider key is kept but never shown", async () => {
  const { page, server, model, open, button, inRow } = await openAsAdmin("/tenants", {
    env: { TURNFOLD_SECRET: "s".repeat(32) },
  });
  const settings = page.getByRole("dialog").getByLabel("Settings, as in");
  await open();
  await button("New tenant…").click();
  await page.getByLabel("Name").fill("default");
  expect(await button("Save").isDisabled()).toBe(true);
  await page.getByLabel("Name").fill("acme");
  for (const [text, refusal] of [
    ["{", "not JSON"],
    ['{"limit": {}}', "limit"],
  ] as const) {
    await settings.fill(text);
    await button("Save").click();
    await page.getByRole("alert").getByText(refusal).waitFor();
  }
  await settings.fill(
    JSON.stringify({ summarizer: { model: "first", baseUrl: model.url, apiKey: "sk-of-acme" } }),
  );
  await button("Save").click();

  await inRow("acme", "Settings…").click();
  const shown = await settings.inputValue();
  expect(JSON.parse(shown)).toMatchObject({ summarizer: { apiKey: "(hidden)" } });
  expect(await page.content()).not.toContain("sk-of-acme");
  await settings.fill(shown.replace("first", "second"));
  await button("Save").click();
  await settings.waitFor({ state: "detached" });
  await createChat(server.engine.sessions("acme"), "chat");
  await server.engine.sessions("acme").compact("chat");
  expect(model.summaryRequests[0]).toMatchObject({
    model: "second",
    headers: { authorization: "Bearer sk-of-acme" },
  });
});

test("a new key is shown once, and is revoked only after a confirmation", async () => {
  const { page, open, button, inRow, statusWith } = await openAsAdmin("/tenants");
  await open();
  await inRow("default", "New key").click();
  const key = await page.getByRole("textbox", { name: "New key" }).inputValue();
  expect(await statusWith(key)).toBe(200);
  await button("Close").click();
  await inRow("default", "Revoke…").click();
  expect(await page.content()).not.toContain(key);
  await button("Cancel").click();
  expect(await statusWith(key)).toBe(200);

  await inRow("default", "Revoke…").click();
  await button("Revoke").click();
  await page.getByText("revoked", { exact: true }).waitFor();
  await eventually(() => statusWith(key)).toBe(401);
});

test("a tenant is erased only once its name is typed", async () => {
  const { page, server, open, button, inRow } = await openAsAdmin("/tenants");
  for (const tenant of ["acme", "globex"]) await server.engine.sessions(tenant).configure("chat", {});
  await open();
  await inRow("acme", "Erase…").click();
  await page.getByLabel("Type the tenant’s name").fill("globex");
  expect(await button("Erase").isDisabled()).toBe(true);
  await page.getByLabel("Type the tenant’s name").fill("acme");
  await button("Erase").click();
  await page.getByRole("link", { name: "acme" }).waitFor({ state: "detached" });
  expect(await server.store.log.tenants()).toEqual(["globex"]);
});

test("the server's first key stays on the page, which signs in with it", async () => {
  const { page, visit } = await startDashboard();
  await visit("/tenants");
  await page.getByRole("button", { name: "New admin key" }).click();
  await page.getByRole("button", { name: "Sign out" }).waitFor();
  const key = await page.getByRole("textbox", { name: "New key" }).inputValue();
  expect(await page.context().cookies()).toMatchObject([{ value: key }]);
});
