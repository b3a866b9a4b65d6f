import { expect, test } from "vitest";
import { type SessionPage, useSessionPage } from "./session-page.ts";

const { openChat } = useSessionPage();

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
