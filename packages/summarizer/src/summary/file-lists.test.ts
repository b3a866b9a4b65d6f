import { readFileLists } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { collectFileLists } from "./file-lists.ts";
import { answers, calls, says, spanOf } from "../span/sample-messages.ts";

const listsOf = (...views: Parameters<typeof spanOf>[0]) => collectFileLists(undefined, spanOf(views));
const PATCH =
  "*** Begin Patch\n*** Update File: a.go\n*** Move to: b.go\n@@\n+*** Add File: no.go\n*** Delete File: c.go\n*** End Patch";

describe("collectFileLists", () => {
  it.each([
    ["read", { path: "a" }, ["a"]],
    ["Read", { file_path: "a" }, ["a"]],
    ["read_file", { absolute_path: "a" }, ["a"]],
    ["readFile", { filePath: "a" }, ["a"]],
    ["read_file", { files: [{ path: "a" }, { path: "b" }] }, ["a", "b"]],
    ["mcp__filesystem__read_multiple_files", { paths: ["a", "b"] }, ["a", "b"]],
    ["str_replace_based_edit_tool", { command: "view", path: "a" }, ["a"]],
    ["grep", { path: "src" }, []],
    ["read", "not an object", []],
    ["read", null, []],
  ])("takes %s %j to read %j", (name, input, readFiles) => {
    expect(listsOf(calls(name, input), answers("ok"))).toEqual({ readFiles, modifiedFiles: [] });
  });

  it.each([
    ["edit", { path: "a" }, ["a"]],
    ["NotebookEdit", { notebook_path: "a" }, ["a"]],
    ["replace", { file_path: "a" }, ["a"]],
    ["write_to_file", { path: "a" }, ["a"]],
    ["file_system---write_file", { path: "a" }, ["a"]],
    ["move_file", { source: "a", destination: "b" }, ["a", "b"]],
    ["str_replace_editor", { command: "create", path: "a" }, ["a"]],
    ["apply_patch", PATCH, ["a.go", "b.go", "c.go"]],
    ["apply_patch", { input: PATCH }, ["a.go", "b.go", "c.go"]],
    ["apply_patch", { operation: { type: "update_file", path: "a" } }, ["a"]],
    ["shell", { command: ["apply_patch", PATCH] }, ["a.go", "b.go", "c.go"]],
    ["bash", { command: `echo '${PATCH}'` }, []],
  ])("takes %s %j to modify %j", (name, input, modifiedFiles) => {
    expect(listsOf(calls(name, input), answers("ok"))).toEqual({ readFiles: [], modifiedFiles });
  });

  it("accumulates, lets modified win, and ends each list with the newest", () => {
    const previous = { readFiles: ["a", "b", "c"], modifiedFiles: ["m", "n"] };
    const span = spanOf([
      calls("read", { path: "a" }),
      calls("edit", { path: "b" }),
      calls("read", { path: "m" }),
    ]);
    expect(collectFileLists(previous, span)).toEqual({
      readFiles: ["c", "a"],
      modifiedFiles: ["m", "n", "b"],
    });
  });

  it("adds configured tools to the defaults", () => {
    const span = spanOf([
      calls("peek", { path: "a" }),
      calls("mcp__x__save", { path: "b" }),
      calls("read", { path: "c" }),
    ]);
    const lists = collectFileLists(undefined, span, { read: ["peek"], modify: ["save"] });
    expect(lists).toEqual({ readFiles: ["a", "c"], modifiedFiles: ["b"] });
  });

  it.each([
    answers("no match", true),
    answers("Error: no match"),
    answers("apply_patch verification failed: no match"),
    answers('{"output":"no match","metadata":{"exit_code":1}}'),
    answers('{"success": false}'),
  ])("leaves out an edit that failed (%#)", (result) => {
    expect(listsOf(calls("edit", { path: "a" }), result).modifiedFiles).toEqual([]);
  });

  it("believes an error flag over the text", () => {
    expect(listsOf(calls("read", { path: "log" }), answers("Error: disk full", false)).readFiles).toEqual([
      "log",
    ]);
  });

  it("pairs reused ids by position, past a call that got no result", () => {
    const lists = listsOf(
      calls("edit", { path: "unanswered" }),
      says("user", "Stop."),
      calls("edit", { path: "failed" }),
      calls("edit", { path: "done" }),
      answers("no", true),
      answers("ok"),
    );
    expect(lists.modifiedFiles).toEqual(["unanswered", "done"]);
  });

  it.each(["a\nb", "a\rb", "a\u2028b", "</read-files>", " "])("leaves out the path %j", (path) => {
    expect(listsOf(calls("read", { path })).readFiles).toEqual([]);
  });
});

describe("readFileLists", () => {
  const summary = "Text\n\n<read-files>\nfrom-text\n</read-files>";

  it("prefers details, and keeps only their paths", () => {
    const details = { readFiles: ["a", 7, "b", "x\ny"], modifiedFiles: ["b"] };
    expect(readFileLists(details, summary)).toEqual({ readFiles: ["a"], modifiedFiles: ["b"] });
  });

  it.each([undefined, null, "text", { readFiles: "a" }])("reads the text when details are %j", (details) => {
    expect(readFileLists(details, summary)).toEqual({ readFiles: ["from-text"], modifiedFiles: [] });
  });
});
