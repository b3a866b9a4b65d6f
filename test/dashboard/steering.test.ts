import { readFile } from "node:fs/promises";
import type { Settings } from "@turnfold/protocol";
import { describe, expect, test } from "vitest";
import type { TestServerOptions } from "../support/api.ts";
import { fromJsonLines } from "../support/example-files.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { eventually, useDashboard } from "./browser.ts";
import { appendTurn, createChat } from "./conversations.ts";

const startDashboard = useDashboard();

async function openChat(options?: TestServerOptions, settings?: Settings) {
  const dashboard = await startDashboard(options);
  const { page } = dashboard;
  const sessions = dashboard.server.engine.sessions("default");
  await createChat(sessions, "chat", settings);
  await dashboard.visit("/sessions/chat");
  await page.getByText("Answer 20.").waitFor();
  return {
    ...dashboard,
    sessions,
    status: () => sessions.status("chat"),
    button: (name: string) => page.getByRole("button", { name, exact: true }),
    /** By keyboard alone: the slash takes the focus to the command line. */
    command: (line: string) => page.keyboard.type(`${line}\n`),
  };
}

describe("compacting", () => {
  test.each(BEHAVIOR_STORES)(
    "the button previews, then compacts and folds the conversation (%s)",
    async (store) => {
      const { page, model, status, button } = await openChat({ store });
      await button("Compact…").click();
      await page.getByRole("region", { name: "Preview" }).getByText("smaller").waitFor();
      expect(model.requests).toHaveLength(0);
      expect((await status()).compactionId).toBeNull();

      await page.getByLabel("Instructions").fill("Dwell on rounding");
      await button("Compact now").click();
      const report = page.getByRole("region", { name: "Compaction", exact: true });
      await report.getByRole("heading", { name: "Goal" }).waitFor();
      expect(await report.locator("dl").innerText()).toMatch(
        /Reason\s+manual\s+Tokens\s+[\d,]+ → [\d,]+.*stand-in/s,
      );
      expect(model.summaryRequests[0]?.text).toContain("Dwell on rounding");
      await eventually(() => page.locator(".compaction-mark").count()).toBe(1);

      const conversation = page.getByRole("region", { name: "Conversation" });
      await conversation.getByText("Earlier messages are summarized").waitFor();
      expect(await conversation.getByText("Answer 17.").count()).toBe(0);
      await button("Show the summarized part").click();
      await conversation.locator(".summarized").getByText("Answer 17.").waitFor();

      await page.getByRole("link", { name: "What the model sees" }).click();
      const context = page.getByRole("region", { name: "Context", exact: true });
      await context.getByText("Answer 20.").waitFor({ state: "attached" });
      expect(await context.getByRole("article").first().innerText()).toContain("## Goal");
    },
  );

  test("/compact disables what conflicts, and Stop compaction ends it with nothing changed", async () => {
    const { page, model, status, button, command } = await openChat();
    const release = model.holdSummaries();
    await command("/compact keep the totals");
    await page.getByText("Compacting…").waitFor();
    await eventually(() => model.summaryRequests[0]?.text).toContain("keep the totals");
    expect(await button("Compact…").isDisabled()).toBe(true);
    await command("/tree");
    await page.getByRole("option", { name: "Question 19?" }).click();
    expect(await button("Move here").isDisabled()).toBe(true);

    await button("Stop compaction").click();
    await page.getByText("Compaction stopped.").waitFor();
    await eventually(() => button("Compact…").isEnabled()).toBe(true);
    expect(await button("Move here").isEnabled()).toBe(true);
    await eventually(() => model.summaryRequests[0]?.hungUp).toBe(true);
    release();
    expect(await status()).toMatchObject({ state: "idle", compactionId: null });
  });

  test("a failure is shown with its cause", async () => {
    const { page, model, command } = await openChat({}, { retry: { maxRetries: 0 } });
    model.failAlways({ status: 500, message: "The model is down." });
    await command("/compact");
    await page.getByRole("alert").getByText("500").waitFor();
  });
});

describe("the tree", () => {
  test("offers three ways to move, and a custom prompt reaches the summarizer", async () => {
    const { page, model, sessions, status, button, command } = await openChat();
    await command("/tree");
    await page.getByRole("option", { name: "Question 18?" }).click();
    await button("Move here").click();
    const choices = await page.getByRole("dialog").getByRole("button").allInnerTexts();
    expect(choices).toEqual(["Close", "No summary", "Summarize", "Summarize with custom prompt"]);
    await button("Summarize with custom prompt").click();
    await page.keyboard.type("Only the dead ends\n");
    await page.getByText("with a summary of the branch").waitFor();

    expect(model.summaryRequests[0]?.text).toContain("Only the dead ends");
    const leaf = await sessions.entry("chat", (await status()).leafId!);
    expect(leaf).toMatchObject({ type: "branch_summary", parentId: "a17" });
    await page.locator("[data-on-branch=false]").getByText("Question 19?").waitFor();
    await page.getByRole("link", { name: "Conversation" }).click();
    await page.getByText("Answer 17.").waitFor();
    expect(await page.getByText("Answer 20.", { exact: true }).count()).toBe(0);
  });

  test("moves by keyboard, with no summary", async () => {
    const { page, model, status, command } = await openChat();
    await command("/tree");
    await page.getByRole("option", { name: "current" }).waitFor();
    for (const key of ["ArrowUp", "ArrowUp", "Enter", "Enter"]) await page.keyboard.press(key);
    await eventually(status).toMatchObject({ leafId: "a18" });
    expect(model.requests).toHaveLength(0);
  });

  test("moves at once under branchSummary.skipPrompt", async () => {
    const { page, status, command } = await openChat({}, { branchSummary: { skipPrompt: true } });
    await command("/tree");
    await page.getByRole("option", { name: "Question 19?" }).dblclick();
    await eventually(status).toMatchObject({ leafId: "a18" });
  });
});

test("after a lost connection, the page corrects its state by itself", async () => {
  const { page, server, model, sessions, button } = await openChat();
  const release = model.holdSummaries();
  const compacting = sessions.compact("chat");
  await page.getByText("Compacting…").waitFor();

  await server.closeApi();
  await page.getByText("Reconnecting…").waitFor();
  release();
  await compacting;
  await appendTurn(sessions, "chat", 21);
  expect(await page.getByText("Compacting…").count()).toBe(1);

  await server.another({ port: Number(new URL(server.url).port) });
  await page.getByText("Answer 21.").waitFor();
  expect(await page.getByText(/Compacting…|Reconnecting…/).count()).toBe(0);
  expect(await button("Compact…").isEnabled()).toBe(true);

  // Polling could not bring this news, which only an event carries.
  model.holdSummaries();
  const stopped = sessions.compact("chat").catch(() => undefined);
  await page.getByText("Compacting…").waitFor();
  await sessions.abort("chat");
  await stopped;
  await page.getByText("Compaction stopped.").waitFor();
});

test("the automatic switch, recall and export act on the session, and its deletion is noticed", async () => {
  const { page, sessions, status, command } = await openChat();
  await sessions.compact("chat");
  await page.getByRole("switch", { name: "Auto-compact" }).click();
  await eventually(status).toMatchObject({ autoCompactionEnabled: false });
  await page.getByRole("switch", { name: "Auto-compact", checked: false }).waitFor();

  await command("/recall Answer 12");
  await page.getByRole("button", { name: "a12" }).click();
  await page.getByRole("dialog").getByText("Answer 12.").waitFor();
  await page.keyboard.press("Escape");

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Export").click()]);
  const exported = fromJsonLines(await readFile(await download.path(), "utf8"));
  expect(exported.map(({ id }) => id)).toEqual(expect.arrayContaining(["q1", "a20"]));

  await sessions.delete("chat");
  await page.getByText("There is no session named “chat”.").waitFor();
});
