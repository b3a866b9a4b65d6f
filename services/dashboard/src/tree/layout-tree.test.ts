import type { TreeEntry } from "@turnfold/protocol";
import { expect, test } from "vitest";
import { layoutTree, type TreeRow } from "./layout-tree.ts";

const entry = (id: string, parentId: string | null, kind = "user"): TreeEntry => ({
  id,
  parentId,
  kind,
  at: 0,
  preview: id,
});

const draw = (rows: TreeRow[]): string[] =>
  rows.map((row) => `${"|".repeat(row.lane)}${row.isOnBranch ? "*" : "o"}${row.entry?.id ?? ""}`);

const FORKED = [entry("a", null), entry("b", "a"), entry("c", "b"), entry("d", "a"), entry("e", "b")];

test("the current branch is the trunk, and side branches come before it", () => {
  expect(draw(layoutTree(FORKED, "d", false))).toEqual(["*", "*a", "|ob", "||oc", "|oe", "*d"]);
  expect(draw(layoutTree(FORKED, "c", false))).toEqual(["*", "*a", "|od", "*b", "|oe", "*c"]);
});

test("what lies past the leaf is drawn, but is not on the branch", () => {
  expect(draw(layoutTree(FORKED.slice(0, 3), "a", false))).toEqual(["*", "*a", "ob", "oc"]);
});

test("entries whose parents are not loaded hang from the first row", () => {
  expect(draw(layoutTree([entry("x", "far"), entry("y", "farther")], "y", false))).toEqual([
    "*",
    "|ox",
    "*y",
  ]);
});

test("the outline counts what it leaves out, and keeps labeled entries and tips", () => {
  const entries = [entry("1", null), ...[2, 3, 4, 5].map((n) => entry(`${n}`, `${n - 1}`, "tool"))];
  entries.push({ ...entry("6", "5", "label"), names: { targetId: "4", label: "checkpoint" } });
  expect(layoutTree(entries, "6", true).map((row) => [row.entry?.id, row.hiddenAfter, row.label])).toEqual([
    [undefined, 0, undefined],
    ["1", 2, undefined],
    ["4", 1, "checkpoint"],
    ["6", 0, undefined],
  ]);
});

test("a branch of 100,000 entries does not overflow the stack", () => {
  const entries = Array.from({ length: 100_000 }, (_, n) => entry(`${n}`, n ? `${n - 1}` : null));
  expect(layoutTree(entries, "99999", true)).toHaveLength(100_001);
});
