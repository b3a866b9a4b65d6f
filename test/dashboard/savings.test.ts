import { expect, test } from "vitest";
import { eventually } from "./browser.ts";
import { appendTurn, createChat, createFoldedWork } from "./conversations.ts";
import { useSessionPage } from "./session-page.ts";

const { openSession } = useSessionPage();

const PRICES = { input: 100, cacheRead: 100, cacheWrite: 100, output: 100 };

test("folds are told from summaries in the chart, the conversation, the panel and the tree", async () => {
  const { page, sessions, region, command } = await openSession((service, id) =>
    createFoldedWork(service, id, 9),
  );
  const { folds } = await sessions.usage();
  expect(folds).toBeGreaterThan(2);
  await region("Context tokens").getByText(`${folds} folds`).waitFor();
  await eventually(() => page.locator(".fold-mark").count()).toBe(folds);
  expect(await page.locator(".compaction-mark").count()).toBe(0);
  await region("Conversation")
    .locator("[data-kind=fold]")
    .getByText(/^Folded .* tokens/)
    .last()
    .waitFor();
  await region("Compaction").getByText("fold: old messages went into the journal").waitFor();

  for (let turn = 1; turn <= 20; turn++) await appendTurn(sessions, "chat", turn);
  await sessions.compact("chat");
  await region("Context tokens").getByText("1 summary").waitFor();
  await region("Compaction").locator("dl").getByText("manual").waitFor();
  const choices = (group: string) => page.locator(`optgroup[label=${group}] option`).count();
  expect([await choices("Summaries"), await choices("Folds")]).toEqual([1, (await sessions.usage()).folds]);

  await page.locator(".fold-mark").first().click();
  await region("Compaction").getByText("fold: old messages went into the journal").waitFor();
  await command("/tree");
  await page.getByRole("option", { name: /^summary Compacted/ }).waitFor();
  expect(await page.locator(".tree-row[data-kind=fold]").count()).toBe(0);
  await page.getByRole("switch", { name: "Every entry" }).click();
  await page.getByRole("listbox").evaluate((list) => list.scrollTo(0, 0));
  await page
    .getByRole("option", { name: /^fold Folded/ })
    .first()
    .waitFor();
});

test("the cost stands beside the cost without Turnfold, once the agent has reported usage", async () => {
  const { sessions, region } = await openSession(
    async (service, id) => {
      await createChat(service, id, { prices: PRICES });
      await service.compact(id);
    },
    { env: {} },
  );
  await region("Cost").getByText("the agent has reported no usage").waitFor();

  const { tokens, version } = await sessions.context("chat");
  await sessions.append("chat", {
    format: "openai-chat",
    messages: [{ role: "assistant", content: "Done." }],
    usage: { prompt_tokens: tokens, completion_tokens: 2 },
    contextVersion: version,
  });
  const { dollars, dollarsWithoutTurnfold, dollarsSaved } = await sessions.cost("chat");
  const share = Math.round((100 * dollarsSaved!) / dollarsWithoutTurnfold!);
  await region("Cost")
    .getByText(
      `$${dollars!.toFixed(2)}, against about $${dollarsWithoutTurnfold!.toFixed(2)} without Turnfold ${share}% less`,
    )
    .click();
  await region("Cost").getByText("1 call").waitFor();
});

test("a model without prices has no figure, and the page says whose it is", async () => {
  const { sessions, region, visit } = await openSession(createChat);
  const reply = (id: string) =>
    sessions.append(id, {
      format: "openai-chat",
      messages: [{ role: "assistant", content: "Done." }],
      usage: { prompt_tokens: 4500, completion_tokens: 2 },
    });
  await reply("chat");
  await region("Cost").getByText("the agent’s model has no known prices").waitFor();

  await createChat(sessions, "priced", { prices: PRICES });
  await reply("priced");
  await sessions.compact("priced");
  await visit("/sessions/priced");
  await region("Cost").getByText("$0.45 plus summaries of unknown price").waitFor();
});
