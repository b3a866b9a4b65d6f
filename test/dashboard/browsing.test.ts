import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { examplePiFile } from "../support/example-files.ts";
import { eventually, useDashboard } from "./browser.ts";
import { appendTurn, createChat, longPiFile } from "./conversations.ts";

const startDashboard = useDashboard();

async function dropFile(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByText("No sessions yet").dispatchEvent("drop", { dataTransfer });
}

test("the empty state refuses a broken file by its line, and opens a good one", async () => {
  const { page, server, visit } = await startDashboard();
  await visit("/");
  await dropFile(page, "torn.jsonl", `${longPiFile(2)}{"type":`);
  await page
    .getByRole("alert")
    .getByText(/line 4/i)
    .waitFor();
  await dropFile(page, "billing.jsonl", examplePiFile());
  await page.getByRole("heading", { name: "billing", exact: true }).waitFor();
  const { sessions } = await server.engine.sessions("default").list();
  expect(sessions.map(({ id }) => id)).toEqual(["billing"]);
});

test("the empty state's request works, and the list then finds sessions", async () => {
  const { page, server, visit } = await startDashboard();
  await visit("/");
  const [, url, body] = /^curl (\S+).*-d '(.*)'$/s.exec(await page.locator("pre").innerText())!;
  expect(url?.startsWith(server.url)).toBe(true);
  await fetch(url!, { method: "POST", headers: { "content-type": "application/json" }, body });
  await createChat(server.engine.sessions("default"), "second");
  const listed = () => page.getByRole("table").getByRole("link").allInnerTexts();
  await eventually(listed).toEqual(["second", "first"]);
  await page.keyboard.type("/fir");
  await eventually(listed).toEqual(["first"]);
});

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
