import { expect, test } from "vitest";
import { eventually, useDashboard } from "./browser.ts";
import { appendTurn, createChat, longPiFile } from "./conversations.ts";

const startDashboard = useDashboard();

test("a long session opens at its end, and loads more as it is scrolled back", async () => {
  const { page, server, visit } = await startDashboard();
  await server.engine.sessions("default").import("long", [longPiFile(6000)]);
  await visit("/sessions/long");
  const conversation = page.getByRole("region", { name: "Conversation" });
  await conversation.getByText("Message 5999").waitFor();
  await page.getByText("last 2,000 entries").waitFor();

  async function toggleFold(action: string, message: string): Promise<void> {
    await page.getByRole("button", { name: `${action} the summarized part` }).click();
    await conversation.getByText(message).waitFor();
  }
  // The first time, the cut has yet to be loaded.
  await toggleFold("Show", "Message 5499");
  await toggleFold("Hide", "Message 5999");
  await toggleFold("Show", "Message 5499");
  await eventually(async () => {
    await conversation.evaluate((list) => list.scrollTo(0, 0));
    return Number(/Message (\d+)/.exec(await conversation.innerText())?.[1]);
  }).toBeLessThan(5200);
  expect(await conversation.getByRole("article").count()).toBeLessThan(60);
});

test("on a narrow screen, new messages are followed and the chart is a tab", async () => {
  const { page, server, visit } = await startDashboard({}, { viewport: { width: 375, height: 700 } });
  const sessions = server.engine.sessions("default");
  await createChat(sessions, "chat");
  await visit("/sessions/chat");
  await page.getByText("Answer 20.").waitFor();
  for (let turn = 21; turn <= 30; turn++) await appendTurn(sessions, "chat", turn);
  await page.getByText("Answer 30.").waitFor();
  // A compaction takes rows from the top of the list, and its notice takes height from the bottom.
  await sessions.compact("chat");
  await page.getByText("Compacted:").waitFor();
  for (let turn = 31; turn <= 36; turn++) await appendTurn(sessions, "chat", turn);
  await page.getByText("Answer 36.").waitFor();
  const conversation = page.getByRole("region", { name: "Conversation" });
  await eventually(() =>
    conversation.evaluate((list) => list.scrollHeight - list.scrollTop - list.clientHeight),
  ).toBeLessThan(2);

  expect(await page.locator(".compaction-mark").isVisible()).toBe(false);
  await page.getByRole("link", { name: "Status" }).click();
  await page.locator(".compaction-mark").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});
