import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** The text of each `sh` block under a second-level heading of one of the manual's pages. */
export function documentedLines(page: string, heading: string): string[] {
  const markdown = readFileSync(resolve(import.meta.dirname, "../..", page), "utf8");
  const section = markdown.split(/^## /m).find((text) => text.startsWith(`${heading}\n`)) ?? "";
  const blocks = [...section.matchAll(/^```sh\n([^]*?)^```$/gm)].map(([, lines = ""]) => lines);
  assert.ok(blocks.length > 0, `${page} has no commands under "${heading}"`);
  return blocks;
}
