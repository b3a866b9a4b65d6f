import type { SessionService } from "@turnfold/protocol";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually } from "./browser.ts";
import { appendTurn, createChat } from "./conversations.ts";
import { type SessionPage, useSessionPage } from "./session-page.ts";

const { openChat, openSession } = useSessionPage();

const SECRET = "tangerine-4711-walrus";

async function choose({ button }: SessionPage, item: string): Promise<void> {
  await button("More").click();
  await button(item).click();
}

test("undo asks first, and then every view shows the messages again", async () => {
  const chat = await openChat();
  const { page, sessions, status, button, region, command } = chat;
  await sessions.compact("chat");
  await command("/recall Answer 12");
  const hit = page.getByRole("article").filter({ has: button("a12") });
  await hit.getByText("The model does not see it").waitFor();
  await choose(chat, "Undo the summary…");
  await button("Cancel").click();
  expect((await status()).compactionId).not.toBeNull();

  await choose(chat, "Undo the summary…");
  await button("Undo").click();
  await hit.getByText("The model sees it whole").waitFor();
  expect(await status()).toMatchObject({ compactionId: null, undos: 1 });
  await region("Compaction").getByText("The context has no summary.").waitFor();
  await page.locator("[data-undone=true] .compaction-mark").waitFor();
  await page.getByRole("link", { name: "Conversation", exact: true }).click();
  await region("Conversation").getByText("manual · undone").waitFor();
  await region("Conversation").getByText("Answer 18.").waitFor();
  expect(await page.locator(".summarized").count()).toBe(0);
  await button("More").click();
  expect(await button("Undo the summary…").isDisabled()).toBe(true);
});

/** The secret is in the summary, in a kept message and in the metadata. */
async function createLeak(sessions: SessionService, id: string): Promise<void> {
  const leak = () =>
    sessions.append(id, {
      format: "openai-chat",
      messages: [{ role: "user", content: `The phrase is ${SECRET} today.` }],
    });
  await leak();
  await createChat(sessions, id);
  await sessions.configure(id, { metadata: { note: SECRET } });
  await sessions.compact(id);
  await appendTurn(sessions, id, 21);
  await leak();
}

const holdsSecret = (page: Page): Promise<boolean> =>
  page.evaluate(
    (secret) =>
      [document.body.textContent, ...[...document.querySelectorAll("input")].map(({ value }) => value)]
        .join()
        .includes(secret),
    SECRET,
  );

test("redact asks first, and then no view, field or address of the page has the text", async () => {
  const chat = await openSession(createLeak);
  const { page, sessions, button, region, command } = chat;
  await region("Conversation").getByText(SECRET).waitFor();
  await region("Compaction").getByText(SECRET).waitFor({ state: "attached" });
  await command(`/recall ${SECRET}`);
  await page.locator(".search-hits").getByText("The phrase is").first().waitFor();

  await choose(chat, "Redact a text…");
  expect(await button("Redact").isDisabled()).toBe(true);
  await page.keyboard.type(`${SECRET}\n`);
  expect(await chat.status()).toMatchObject({ redactions: 0 });
  await button("Redact").click();
  await page.getByText(/The text was erased from \d+ places/).waitFor();
  await eventually(() => holdsSecret(page)).toBe(false);
  expect(JSON.stringify(await sessions.entries("chat"))).not.toContain(SECRET);

  for (const view of ["Conversation", "What the model sees", "Tree"]) {
    await page.getByRole("link", { name: view, exact: true }).click();
    await page.locator(".main-pane").getByText("The phrase is").last().waitFor();
    expect(await holdsSecret(page), view).toBe(false);
  }
  const devtools = await page.context().newCDPSession(page);
  const history = JSON.stringify(await devtools.send("Page.getNavigationHistory"));
  expect(history).toContain("/recall");
  expect(history).not.toContain(SECRET);
});

test("a redaction by someone else clears the page too, an open dialog included", async () => {
  const { page, sessions, button, command } = await openSession(createLeak);
  await command("/tree");
  await page.getByRole("option", { name: "current" }).waitFor();
  await button("Read").click();
  await page.getByRole("dialog").getByText(SECRET).waitFor();
  await sessions.redact("chat", { text: SECRET });
  await eventually(() => holdsSecret(page)).toBe(false);
  await page.getByRole("option", { name: /The phrase is.*current/ }).waitFor();
  expect(await holdsSecret(page)).toBe(false);
});

test("a text that is refused or not found is not reported as erased", async () => {
  const chat = await openChat();
  for (const [text, answer] of [
    ["abc", "at least 6 characters"],
    [SECRET, "does not hold that text"],
  ] as const) {
    await choose(chat, "Redact a text…");
    await chat.page.keyboard.type(text);
    await chat.button("Redact").click();
    await chat.page.getByText(answer).waitFor();
  }
});

test("delete asks first, and then leads to the overview", async () => {
  const chat = await openChat();
  const { page, status, button } = chat;
  await choose(chat, "Delete the session…");
  await page.getByRole("dialog").getByText("40 entries").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await status()).toMatchObject({ entryCount: 40 });

  await choose(chat, "Delete the session…");
  await button("Delete").click();
  await page.getByText("No sessions yet").waitFor();
  await expect(status()).rejects.toMatchObject({ code: "not_found" });
});
