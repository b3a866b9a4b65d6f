import { expect, it } from "vitest";
import { parseCompactionSummary } from "./parse-compaction-summary.ts";

const READ = "\n\n<read-files>\na b.ts\nc.ts\n</read-files>";
const MODIFIED = "\n\n<modified-files>\nd.ts\n</modified-files>";

it("reads both lists, either one, or none", () => {
  const [readFiles, modifiedFiles] = [["a b.ts", "c.ts"], ["d.ts"]];
  expect(parseCompactionSummary(`Body${READ}${MODIFIED}\n`)).toEqual({
    body: "Body",
    readFiles,
    modifiedFiles,
  });
  expect(parseCompactionSummary(`Body${READ}`)).toEqual({ body: "Body", readFiles, modifiedFiles: [] });
  expect(parseCompactionSummary(MODIFIED)).toEqual({ body: "", readFiles: [], modifiedFiles });
  expect(parseCompactionSummary("")).toEqual({ body: "", readFiles: [], modifiedFiles: [] });
});

it("reads CRLF", () => {
  const text = `Body${READ}${MODIFIED}`;
  expect(parseCompactionSummary(text.replaceAll("\n", "\r\n"))).toEqual(parseCompactionSummary(text));
});

it.each([
  `Body${READ}\nMore`,
  "Body <read-files>\na\n</read-files>",
  `Body${READ}\nb\n</read-files>`,
  "a\n</read-files>",
])("takes %j as text", (text) =>
  expect(parseCompactionSummary(text)).toEqual({ body: text, readFiles: [], modifiedFiles: [] }),
);

it("reads only the last of many openings", () => {
  const body = `Body${"\n\n<read-files>\nx".repeat(100_000)}`;
  expect(parseCompactionSummary(body + READ)).toEqual({
    body,
    readFiles: ["a b.ts", "c.ts"],
    modifiedFiles: [],
  });
});
