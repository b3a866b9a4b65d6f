import { expect, test } from "vitest";
import { eventually } from "./browser.ts";
import { appendTurn, createFoldedWork } from "./conversations.ts";
import { useSessionPage } from "./session-page.ts";

const { openSession } = useSessionPage();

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
