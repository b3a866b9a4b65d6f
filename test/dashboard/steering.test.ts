import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { fromJsonLines } from "../support/example-files.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { eventually } from "./browser.ts";
import { appendRead, appendTurn } from "./conversations.ts";
import { useSessionPage } from "./session-page.ts";

const { openChat } = useSessionPage();

describe("compacting", () => {
  test.each(BEHAVIOR_STORES)(
    "the button previews, then compacts and hides the summarized part (%s)",
    async (store) => {
      const { page, model, status, button } = await openChat({ store });
      await button("Compact…").click();
      await page.getByRole("region", { name: "Preview" }).getByText("smaller").waitFor();
      expect(model.requests).toHaveLength(0);
      expect((await status()).compactionId).toBeNull();

      expect(await page.getByText("ignores instructions").count()).toBe(0);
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

  test("the preview follows the session while it is open", async () => {
    const { page, sessions, status, button } = await openChat();
    await button("Compact…").click();
    const preview = page.getByRole("region", { name: "Preview" });
    await preview.getByText("smaller").waitFor();
    await appendTurn(sessions, "chat", 21);
    await preview.getByText(`${(await status()).contextTokens.toLocaleString("en-US")} →`).waitFor();

    await sessions.compact("chat");
    await preview.waitFor({ state: "detached" });
    expect(await button("Compact now").isDisabled()).toBe(true);
  });

  test("with no model, instructions bring a warning before anything is changed", async () => {
    const { page, status, button, command } = await openChat({ env: {} });
    await command("/compact keep the totals");
    await page.getByRole("dialog").getByText("ignores instructions").waitFor();
    expect(await page.getByLabel("Instructions").inputValue()).toBe("keep the totals");
    expect(await status()).toMatchObject({ state: "idle", compactionId: null });

    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Tree" }).click();
    await page.getByRole("option", { name: "Question 18?" }).dblclick();
    await button("Summarize with custom prompt").click();
    await page.getByRole("dialog").getByText("ignores instructions").waitFor();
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

  test.each([false, true])(
    "returns to a branch that ends in a user's message (skipPrompt: %s)",
    async (skipPrompt) => {
      const { page, sessions, status, button, command } = await openChat(
        {},
        { branchSummary: { skipPrompt } },
      );
      const messages = [{ role: "user", content: "Still unanswered?" }];
      await sessions.append("chat", { format: "openai-chat", messages, ids: ["last"] });
      await sessions.navigate("chat", { targetId: "a17" });
      await command("/tree");
      await page.getByRole("option", { name: /Answer 17\..*current/ }).waitFor();
      await page.getByRole("option", { name: "Still unanswered?" }).dblclick();
      if (!skipPrompt) await button("No summary").click();
      await eventually(status).toMatchObject({ leafId: "last", messageCount: 41 });
      expect(await sessions.navigate("chat", { targetId: "last" })).toMatchObject({
        leafId: "a20",
        editorText: "Still unanswered?",
      });
    },
  );

  test("a branch summary shows its journal and files as parts, and no tags", async () => {
    const { page, sessions, command } = await openChat({ env: {} });
    await appendRead(sessions, "chat", 1, "export const rate = 0.2;");
    const { summaryEntry } = await sessions.navigate("chat", { targetId: "a19", summarize: true });
    expect(summaryEntry?.summary).toMatch(/<journal>[^]*<read-files>/);
    const row = page.locator("article[data-kind=branch_summary]");
    await row.locator("summary", { hasText: "read files" }).getByText("part1.ts").waitFor();
    await row.locator("summary", { hasText: "journal" }).click();
    await row.locator("pre").getByText("Question 20?").waitFor();
    expect(await row.innerText()).not.toMatch(/<\/?[a-z-]+>/);
    await command("/tree");
    expect(await page.getByRole("option", { name: "current" }).innerText()).not.toContain("<");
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
