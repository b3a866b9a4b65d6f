import type { MessageView } from "@turnfold/protocol";
import { expect, it } from "vitest";
import { identifiersIn } from "../../bench/names/identifiers.ts";
import { neededNames } from "../../bench/names/needed-names.ts";

it("tells identifiers from prose", () => {
  const text =
    "Run --dry-run on src/log.ts and/or call store.openLog with HAT084, well-known since 2024-05-23.";
  expect(identifiersIn(text, false)).toEqual(["dry-run", "src/log.ts", "openLog", "HAT084", "2024-05-23"]);
  expect(identifiersIn("store.openLog", true)).toEqual(["store.openLog"]);
});

it("counts only what the agent writes and nothing but the summarized part had shown", () => {
  const says = (role: MessageView["role"], text: string): MessageView => ({
    role,
    parts: [{ type: "text", text }],
  });
  const views = [
    says("system", "inSystem"),
    says("user", "inSystem inKept inResult onlySummarized readAgainLater neverUsed"),
    says("assistant", "inKept"),
    says("tool", "inResult neverUsed"),
    says("assistant", "inSystem inKept inResult onlySummarized readAgainLater madeUp"),
    says("tool", "readAgainLater"),
  ];
  const cut = { firstKept: 2, next: 3 };
  expect(neededNames(views, cut)).toEqual(["inResult", "onlySummarized", "readAgainLater"]);
  expect(neededNames(views, cut, { notSeenAgain: true })).toEqual(["onlySummarized", "readAgainLater"]);
});
