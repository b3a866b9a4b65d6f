import type { SessionService } from "@turnfold/protocol";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, listedOn, signIn, useDashboard } from "./browser.ts";
import { appendTurn, createChat, passLimit } from "./conversations.ts";

const startDashboard = useDashboard();
const NARROW = { viewport: { width: 390, height: 800 } };

const tile = (page: Page, name: string) => page.getByRole("link", { name: new RegExp(`^${name} \\d`) });
const until = (sessions: SessionService, id: string) => eventually(() => sessions.status(id));

test("each tile leads to the sessions that it counts now, and the list says what went wrong", async () => {
  const { page, server, model, visit } = await startDashboard();
  const sessions = server.engine.sessions("default");
  for (const id of ["mended", "degraded", "limited", "stopped"]) await createChat(sessions, id);
  for (const id of ["mended", "degraded"]) {
    model.failNext({ status: 401 });
    await passLimit(sessions, id);
    await until(sessions, id).toMatchObject({ degraded: true });
  }
  for (let turn = 21; turn <= 25; turn++) await appendTurn(sessions, "mended", turn);
  await sessions.compact("mended");
  model.failNext({ status: 429, retryAfterSeconds: 60 });
  await passLimit(sessions, "limited");
  await until(sessions, "limited").toMatchObject({ state: "retrying" });
  model.holdSummaries();
  await passLimit(sessions, "stopped");
  await sessions.abort("stopped");
  // They push the others off the list's first page.
  for (let n = 0; n < 60; n++) await sessions.configure(`well-${n}`, {});
  expect(await sessions.usage()).toMatchObject({ degraded: 2 });

  await visit("/");
  for (const [name, id, words] of [
    ["Failing", "limited", /Attempt 2 of 4 is due at \d\d:\d\d:\d\d\. An attempt failed on .*429/],
    ["Degraded", "degraded", /The summary was degraded on .*refused the API key/],
    ["Paused", "stopped", /paused/],
  ] as const) {
    expect(await tile(page, name).innerText()).toBe(`${name}\n1\nof 64 sessions`);
    await tile(page, name).click();
    await eventually(listedOn(page)).toEqual([id]);
    expect(await page.getByRole("table").innerText()).toMatch(words);
  }
  await visit("/sessions/limited");
  await page.getByRole("status").getByText("Attempt 2 of 4 is due at").waitFor();
});

test("the list puts the last active first, and Back keeps its search, filter and order", async () => {
  let now = Date.now();
  const { page, server, visit } = await startDashboard({ now: () => ++now });
  const sessions = server.engine.sessions("default");
  for (const id of ["chat-old", "chat-new", "other"]) await sessions.configure(id, {});
  await appendTurn(sessions, "chat-old", 1);
  await visit("/");
  await eventually(listedOn(page)).toEqual(["chat-old", "other", "chat-new"]);
  const steps = await page.evaluate(() => history.length);
  // The caret must stay where it is while the address follows the field.
  for (const key of ["/", "a", "t", "Home", "c", "h"]) await page.keyboard.press(key);
  await page.getByLabel("State").selectOption("idle");
  await page.getByLabel("Order").selectOption("created");
  await eventually(listedOn(page)).toEqual(["chat-new", "chat-old"]);
  expect(await page.evaluate(() => history.length)).toBe(steps);

  await page.getByRole("link", { name: "chat-old" }).click();
  await page.getByText("Answer 1.").waitFor();
  await page.goBack();
  await eventually(listedOn(page)).toEqual(["chat-new", "chat-old"]);
  expect(await page.getByLabel("Search sessions").inputValue()).toBe("chat");
  expect(await page.getByLabel("State").inputValue()).toBe("idle");
});

test("a failed compaction still shows after a reload, and is marked as over by the next summary", async () => {
  const { page, server, model, visit } = await startDashboard();
  const sessions = server.engine.sessions("default");
  await createChat(sessions, "chat");
  await visit("/sessions/chat");
  model.failNext({ status: 401 });
  await page.getByPlaceholder("/compact").fill("/compact");
  await page.keyboard.press("Enter");
  const failure = page.getByRole("alert").getByText(/^Compaction failed on .*refused the API key/);
  await failure.waitFor();
  await page.reload();
  await failure.waitFor();

  await sessions.compact("chat");
  await page.getByRole("region", { name: "Machine" }).getByText("Over now. Compaction failed").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("stopping an automatic run shows a pause that can be ended, and stopping a manual one does not", async () => {
  const { page, server, model, visit } = await startDashboard();
  const sessions = server.engine.sessions("default");
  const stop = page.getByRole("button", { name: "Stop compaction" });
  const pause = page.getByText("Auto-compact is paused");
  await createChat(sessions, "chat");
  await visit("/sessions/chat");
  const release = model.holdSummaries();
  const manual = sessions.compact("chat").catch(() => {});
  await stop.click();
  await manual;
  await stop.waitFor({ state: "detached" });
  expect(await pause.count()).toBe(0);

  await passLimit(sessions, "chat");
  await stop.click();
  await pause.waitFor();
  await page.reload();
  release();
  await page.getByRole("button", { name: "Resume" }).click();
  await pause.waitFor({ state: "detached" });
  await until(sessions, "chat").toMatchObject({ compactionId: expect.any(String), paused: false });
});

test("an admin starts at all tenants, the troubled first, and no page is wider than a phone", async () => {
  const { page, server, visit } = await startDashboard({ store: "redis", runJobs: false }, NARROW);
  const busy = `zenith-${"x".repeat(60)}`;
  await createChat(server.engine.sessions("acme"), "well");
  const sessions = server.engine.sessions(busy);
  for (const id of ["waiting", "stopped"]) {
    await createChat(sessions, id);
    await passLimit(sessions, id);
  }
  await sessions.abort("stopped");
  const { key } = await server.createKey({ admin: true });
  const widest = () =>
    page.evaluate(() =>
      Math.max(...[...document.querySelectorAll("html, header, main")].map((box) => box.scrollWidth)),
    );

  await visit("/");
  await signIn(page, key);
  await eventually(listedOn(page)).toEqual([busy, "acme"]);
  await page.getByRole("row", { name: busy }).getByText("1 queued").waitFor();
  expect(await widest()).toBe(390);
  await page.getByRole("link", { name: "1 paused" }).click();
  await eventually(listedOn(page)).toEqual(["stopped"]);
  expect(await widest()).toBe(390);
});

test("an open page spends none of the tenant's requests", async () => {
  const { page, server, visit } = await startDashboard({ config: { limits: { requestsPerMinute: 1 } } });
  await createChat(server.engine.sessions("default"), "chat");
  await visit("/");
  await page.getByRole("link", { name: "chat" }).click();
  await page.getByText("Answer 20.").waitFor();
  expect((await fetch(`${server.url}/v1/sessions/chat`)).status).toBe(200);
});
