import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { ContextPlan } from "@turnfold/protocol";
import { expect, it } from "vitest";
import { newCompaction } from "./plan-entries.ts";
import { readHistory } from "./read-history.ts";

const MESSAGES = ["a", "b", "c", "d"].map((id) => ({
  type: "message",
  id,
  message: { role: "user", content: id },
}));
const PIS_OWN = { type: "compaction", id: "z", summary: "Old", firstKeptEntryId: "c" };
const OURS = { ...PIS_OWN, details: { writtenBy: "turnfold" } };
const NOTHING = expect.stringContaining("Nothing is summarized");

const edit = (targetId: string) => ({ type: "context_edit", targetId, replacement: { content: "edited" } });
const removal = (targetId: string) => ({ type: "context_edit", targetId, replacement: null });
const plan = (summary: string | null, keepFrom: number, overLimit = false) =>
  ({ summaryMessage: summary && { summary }, keepFrom, overLimit }) as ContextPlan;

it.each([
  ["nothing has changed", [OURS], plan("Old", 2), undefined],
  ["neither has a summary", [], plan(null, 0), undefined],
  ["the cut moves on", [PIS_OWN], plan("New", 3), ["New", "d"]],
  ["only the summary changes", [OURS], plan("New", 2), ["New", "c"]],
  ["the cut moves back", [OURS], plan("New", 1), ["New", "b"]],
  ["the cut moves back and the context is too large", [OURS], plan("New", 1, true), undefined],
  ["Pi's own summary covers more", [PIS_OWN], plan("New", 1), undefined],
  ["Pi's own summary covers an edited message", [PIS_OWN, edit("a")], plan("New", 1), ["New", "b"]],
  ["an edit withdraws the summary", [OURS, edit("b")], plan(null, 0), [NOTHING, "a"]],
  ["the summary is undone", [OURS], { ...plan(null, 0), undos: 1 }, [NOTHING, "a"]],
  ["all that was summarized is removed", [OURS, removal("a"), removal("b")], plan(null, 0), [NOTHING, "c"]],
  [
    "the server knows no summary, and only a kept message was edited",
    [OURS, edit("c")],
    plan(null, 0),
    undefined,
  ],
  [
    "the server knows no summary, and the edit is older than Pi's",
    [edit("a"), OURS],
    plan(null, 0),
    undefined,
  ],
])("newCompaction, when %s", (_when, later, planned, expected) => {
  const written = newCompaction(readHistory([...MESSAGES, ...later] as SessionEntry[]), planned);
  expect(written && [written.summary, written.firstKeptEntryId]).toEqual(expected);
});
