import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { eventually } from "./browser.ts";
import { appendTurn, createChat, longPiFile } from "./conversations.ts";
import { isInView, useSessionPage } from "./session-page.ts";

const { openChat, openSession } = useSessionPage();

/** Scrolls a list until `row` is at rest in view, and answers how far down the page it is. */
async function scrollTo(list: Locator, row: Locator, step: number): Promise<number> {
  let last: number | undefined;
  await eventually(async () => {
    if ((await row.count()) === 0) await list.evaluate((own, by) => own.scrollBy(0, by), step);
    else await row.evaluate((own) => own.scrollIntoView({ block: "center" }));
    const before = last;
    last = (await row.count()) === 0 ? undefined : await heightOf(row);
    return last !== undefined && last === before;
  }).toBe(true);
  return last!;
}

const heightOf = async (row: Locator): Promise<number> => Math.round((await row.boundingBox())!.y);

test("a compaction leaves a reader of the conversation on their message, until they go back to the end", async () => {
  const { page, sessions, region, button } = await openChat();
  const conversation = region("Conversation");
  const row = conversation.getByText("Question 14?");
  const height = await scrollTo(conversation, row, -400);
  await sessions.compact("chat");
  await conversation.locator(".summarized").getByText("Question 14?").waitFor();
  await appendTurn(sessions, "chat", 21);
  await page.getByText("43 entries in the log").waitFor();
  expect(await heightOf(row)).toBe(height);

  await button("↓ Latest").click();
  await conversation.getByText("Earlier messages are summarized").waitFor();
  await conversation.getByText("Answer 21.").waitFor();
  expect(await conversation.locator(".summarized").count()).toBe(0);
});

test("a reader of the model's view keeps the earlier context, which says so", async () => {
  const { page, sessions, region, button, visit } = await openChat();
  await visit("/sessions/chat/context");
  const context = region("Context");
  const row = context.getByText("Question 6?");
  const height = await scrollTo(context, row, 400);
  await appendTurn(sessions, "chat", 21);
  await page.getByText("The context as it stands: 42 messages").waitFor();
  await sessions.compact("chat");
  await page.getByText("An earlier context: 42 messages").waitFor();
  expect(await heightOf(row)).toBe(height);

  await button("Show the current context").click();
  await eventually(() => isInView(context.getByText("## Goal"))).toBe(true);
  await page.getByText("The context as it stands").waitFor();
});

test("the tree follows the leaf only until the reader scrolls away", async () => {
  const { page, sessions, command } = await openSession(async (service, id) => {
    await createChat(service, id);
    for (let turn = 21; turn <= 60; turn++) await appendTurn(service, id, turn);
  });
  await command("/tree");
  const tree = page.getByRole("listbox");
  for (let turn = 61; turn <= 64; turn++) await appendTurn(sessions, "chat", turn);
  await eventually(() => isInView(tree.getByText("Answer 64."))).toBe(true);

  const row = tree.getByText("Question 20?");
  const height = await scrollTo(tree, row, -200);
  const size = () => tree.evaluate((list) => list.scrollHeight);
  const sizeBefore = await size();
  for (const turn of [65, 66]) await appendTurn(sessions, "chat", turn);
  await sessions.compact("chat");
  await eventually(size).toBeGreaterThan(sizeBefore + 28);
  expect(await heightOf(row)).toBe(height);
});

test("the tree stays on its row when earlier entries are loaded", async () => {
  const { page, button, command } = await openSession((sessions, id) =>
    sessions.import(id, [longPiFile(4000)]),
  );
  await command("/tree");
  const tree = page.getByRole("listbox");
  await tree.getByText("Message 3999").waitFor();
  const row = tree.getByText("Message 3900");
  const height = await scrollTo(tree, row, -400);
  await button("Load earlier").click();
  await button("Load earlier").waitFor({ state: "detached" });
  expect(await heightOf(row)).toBe(height);
});

test("the compaction panel follows the newest, unless one is being read or was chosen", async () => {
  const { page, sessions, status, region, button } = await openChat({ env: {} });
  const panel = region("Compaction");
  const shownId = () => panel.getByLabel("Compaction to show").inputValue();
  let turn = 20;
  async function compactAgain(count: number): Promise<string> {
    for (let added = 0; added < 12; added++) await appendTurn(sessions, "chat", ++turn);
    await sessions.compact("chat");
    await eventually(() => page.locator(".compaction-mark").count()).toBe(count);
    return (await status()).compactionId!;
  }
  const first = await compactAgain(1);
  const second = await compactAgain(2);
  expect(await shownId()).toBe(second);

  await panel.locator("summary", { hasText: "Journal" }).click();
  const journal = await panel.locator("details[open] pre").innerText();
  const third = await compactAgain(3);
  expect([await shownId(), await panel.locator("details[open] pre").innerText()]).toEqual([second, journal]);
  await button("Show the current one").click();
  await eventually(shownId).toBe(third);

  await panel.locator("summary", { hasText: "Journal" }).click();
  await panel.getByLabel("Compaction to show").selectOption(first);
  await compactAgain(4);
  expect(await shownId()).toBe(first);
});
