import type { Statement } from "./excerpts.ts";
import { codeStatements } from "./read-code.ts";
import { HEADING, proseStatements } from "./read-prose.ts";

const FENCE = /^(?:```|~~~)/;
const CODE_LINE = /[{};(,]$|^(?:\/\/|def |import )| :?= /;
const CODE_SHARE = 0.2;
/** Code in a document only illustrates it. */
const EXAMPLE_WEIGHT = 0.4;
const TEST_FILE = /[._](?:test|spec)\.\w+$/;
const SEARCH_HIT = /^(?:([^\s:]{1,200}?\.\w{1,8})(?::\d+:|:|-\d+-(?= |$))|\d+[:-](?!\d)) ?(.*)/;

/** What a file, a part of one or a search says, as prose or as code by the look of it. */
export function statementsIn(lines: readonly string[]): Statement[] {
  const filled = lines.filter(Boolean);
  const hits = filled.map((line) => SEARCH_HIT.exec(line)).filter((hit) => hit !== null);
  if (hits.length > filled.length / 2)
    return hits.flatMap(([, file, text = ""]) =>
      codeStatements([text]).map((statement) => ({
        text: statement.text,
        worth: statement.worth - (file && TEST_FILE.test(file) ? 1.5 : 0),
        place: file,
      })),
    );

  const blocks: string[][] = [[]];
  for (const line of lines) {
    if (FENCE.test(line)) blocks.push([]);
    else blocks.at(-1)!.push(line);
  }
  const outside = blocks.flatMap((block, index) => (index % 2 === 0 ? block.filter(Boolean) : []));
  const isCode = outside.filter((line) => CODE_LINE.test(line)).length > outside.length * CODE_SHARE;
  if (isCode || !outside.some((line) => HEADING.test(line) || /\p{L}[.。]$/u.test(line)))
    return codeStatements(lines);
  return blocks.flatMap((block, index) =>
    index % 2 === 0
      ? proseStatements(block)
      : codeStatements(block).map(({ text, worth }) => ({ text, worth: worth * EXAMPLE_WEIGHT })),
  );
}
