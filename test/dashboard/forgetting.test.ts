import { describe, expect, test } from "vitest";
import { prose } from "../histories/habits.ts";
import { eventually } from "./browser.ts";
import {
  appendRead,
  appendTurn,
  createFoldedWork,
  createShortenedWork,
  longPiFile,
} from "./conversations.ts";
import { isInView, useSessionPage } from "./session-page.ts";

const { openChat, openSession } = useSessionPage();

describe("a recall hit", () => {
  test("says what the model sees of it, and keeps up with the session", async () => {
    const { page, sessions, command } = await openChat();
    const hit = (id: string) =>
      page.getByRole("article").filter({ has: page.getByRole("button", { name: id }) });
    await command("/recall Question 12");
    await hit("q12").getByText("The model sees it whole").waitFor();
    const { summary } = await sessions.compact("chat");
    await hit("q12").getByText("The model sees it in the ledger").waitFor();
    await hit("a12").getByText("The model does not see it").waitFor();
    expect(summary).toContain("Question 12?");
    const messages = [{ role: "user", content: "Back to Question 12." }];
    await sessions.append("chat", { format: "openai-chat", messages, ids: ["again"] });
    await hit("again").getByText("The model sees it whole").waitFor();
  });

  test("in the journal leads to the summary that is sent", async () => {
    const { page, button, command } = await openSession((sessions, id) => createFoldedWork(sessions, id, 5));
    await command("/recall marker1end");
    await page.getByText("The model sees it in the journal").waitFor();
    await button("The summary").click();
    await page.getByRole("dialog").getByText("As sent to the model.").waitFor();
    await page.getByRole("dialog").getByText("part1.ts").waitFor();
  });

  test("that is shortened leads to what is left of it", async () => {
    const { page, button, command } = await openSession(createShortenedWork);
    await command("/recall midpoint");
    await page.getByText("The model sees it shortened").waitFor();
    await button("What is sent").click();
    expect(await page.getByRole("dialog").locator("pre").innerText()).not.toContain("midpoint");
  });

  test("far back leads to its place, without loading what lies between", async () => {
    const { page, region, button, command } = await openSession((sessions, id) =>
      sessions.import(id, [longPiFile(12_000)]),
    );
    await command('/recall "Message 1234"');
    let pages = 0;
    page.on("request", (request) => (pages += Number(request.url().includes("/transcript"))));
    await page.getByRole("link", { name: "Show in the conversation" }).first().click();
    const target = page.locator(".summarized[aria-current=location]").getByText("Message 1234");
    await eventually(() => isInView(target)).toBe(true);
    expect(pages).toBeLessThan(6);

    await page.reload();
    await eventually(() => isInView(target)).toBe(true);
    const conversation = region("Conversation");
    const numberAt = async (top: number) => {
      await conversation.evaluate((list, to) => list.scrollTo(0, to), top);
      return Number(/Message (\d+)/.exec(await conversation.innerText())?.[1]);
    };
    await eventually(() => numberAt(1e7)).toBeGreaterThan(1400);
    await eventually(() => numberAt(0)).toBeLessThan(1000);
    await button("↓ Latest").click();
    await conversation.getByText("Message 11999").waitFor();
  });

  test("is still there on going back, and its search is in no address", async () => {
    const { page, visit } = await openChat();
    await visit("/sessions/chat/recall?q=Question+12");
    await page.getByRole("link", { name: "Show in the conversation" }).first().click();
    await page.locator("[aria-current=location]").getByText("Question 12?").waitFor();
    await page.goBack();
    await page.getByRole("button", { name: "q12" }).waitFor();
    expect(page.url()).not.toContain("Question");
  });
});

describe("what the model sees", () => {
  test("opens a shortened message as it is sent, and offers the original", async () => {
    const { page, sessions, button, region, visit } = await openSession(createShortenedWork);
    const sent = (await sessions.context("chat")).messages.at(-1)!.content;
    await visit("/sessions/chat/context");
    await region("Context").locator("[data-part=result] summary").click();
    await page.getByRole("button", { name: "more characters" }).click();
    const dialog = page.getByRole("dialog");
    await dialog.getByText("As sent to the model. The stored message differs.").waitFor();
    expect(await dialog.locator("pre").textContent()).toBe(sent);

    await button("Show the original").click();
    await dialog.getByText("The stored original.").waitFor();
    expect(await dialog.locator("pre").textContent()).toMatch(/^opening .{49992}$/s);
  });

  test("is searched as it is sent, the prompt included", async () => {
    const { page, region, visit } = await openSession(createShortenedWork);
    await visit("/sessions/chat/context");
    const search = async (text: string) => {
      await page.getByLabel("Search the context").fill(text);
      await page.keyboard.press("Enter");
    };
    await search("esperanto");
    await region("Matches").getByText("system prompt").waitFor();
    await search("midpoint");
    await region("Matches").getByText("The model is sent no such text.").waitFor();
    await search("closing");
    await region("Matches").getByText("differs from the stored message").waitFor();
    await search("");
    await region("Context").waitFor();
  });

  test("is searched past the previews and the loaded pages, and opens at the match", async () => {
    const { page, region, button, visit } = await openSession(async (sessions, id) => {
      for (let turn = 1; turn <= 300; turn++) await appendTurn(sessions, id, turn);
      await appendRead(sessions, id, 1, `${prose(30_000, 1)} rate[0] = (a+b) ${prose(10_000, 2)}`);
    });
    await visit("/sessions/chat/context");
    await page.getByLabel("Search the context").fill("Rate[0] = (a+b)");
    await page.keyboard.press("Enter");
    expect(await region("Matches").locator("mark").innerText()).toBe("rate[0] = (a+b)");
    await button("Open").click();
    await eventually(() => isInView(page.getByRole("dialog").locator("mark"))).toBe(true);
  });

  test("counts the messages that are sent, placeholders included", async () => {
    const { page, sessions, status, visit } = await openChat();
    const call = { id: "c", type: "function", function: { name: "read", arguments: "{}" } };
    const messages = [
      { role: "assistant", content: null, tool_calls: [call] },
      { role: "user", content: "Never mind." },
    ];
    await sessions.append("chat", { format: "openai-chat", messages });
    const sent = (await sessions.context("chat")).messages.length;
    expect(sent).toBeGreaterThan((await status()).messageCount);
    await visit("/sessions/chat/context");
    await page.getByText(`The context as it stands: ${sent} messages`).waitFor();
  });
});
