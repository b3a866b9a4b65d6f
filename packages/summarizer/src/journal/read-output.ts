import { stripVTControlCharacters } from "node:util";
import { clipText } from "@turnfold/core";
import { isContainer, parseJson } from "@turnfold/protocol/json";

/** The timings and chunk ids that Codex puts before what a command printed. */
const RUN_REPORT =
  /^(?:Command: [^]{0,4000}?\n)?(?:(?:Chunk ID:|Wall time:|Exit code:|Process |Original token count:|Total output lines:).*\n){2,6}Output:\n?/;
const NO_OUTPUT = /^\((?:\w+ completed with )?no output\)$/;
/** What file readers and `ls -l` put before each line. */
const LINE_PREFIX = /^ *\d+[\t→]|^[-dl][-rwxst]{9}.{10,80}? \d\d:\d\d /;
const UNDERLINE = /^([ │|]*)\^[\^~]+( .*)?$/;
const SCANNED_CHARACTERS = 60_000;
const MAX_DEPTH = 8;

/** Of a very long text, only the start and the end are looked at. */
export const scannedPart = (text: string): string => clipText(text, SCANNED_CHARACTERS, () => "\n");

export const plainLines = (text: string): string[] =>
  text.split("\n").map((line) => line.replace(/\s+/g, " ").trim());

/** The lines of an output, without what tools put around them. JSON gives a line for each field or small record. */
export function outputLines(output: string): string[] {
  const text = flattened(output.replace(RUN_REPORT, ""));
  const lines = stripVTControlCharacters(scannedPart(text))
    .split(/\r?\n|\r/)
    .map((line, index, all) => underlined(line, all[index - 1]) ?? line.replace(LINE_PREFIX, ""));
  return plainLines(lines.join("\n")).filter((line) => !NO_OUTPUT.test(line));
}

/** Compilers point at the culprit from the line below, which means nothing once the columns are gone. */
function underlined(line: string, above = ""): string | undefined {
  const [marked, margin = "", remark] = UNDERLINE.exec(line) ?? [];
  if (marked === undefined) return undefined;
  return `^ ${above.slice(margin.length, marked.length - (remark?.length ?? 0))}${remark ?? ""}`;
}

function flattened(text: string): string {
  if (!/^\s*[[{]/.test(text)) return text;
  try {
    return linesOf(parseJson(text), "", 0);
  } catch {
    return text;
  }
}

function linesOf(value: unknown, label: string, depth: number): string {
  const compact = compactValue(value);
  if (!isContainer(value) || compact.length <= 120 || depth > MAX_DEPTH) return label + compact;
  return Object.entries(value)
    .map(([key, item]) => linesOf(item, Array.isArray(value) ? "" : `${key}: `, depth + 1))
    .join("\n");
}

/** JSON without the quotation marks, which cost a third of its tokens. */
export function compactValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(compactValue).join(", ")}]`;
  if (!isContainer(value)) return String(value);
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${compactValue(item)}`);
  return `{${fields.join(", ")}}`;
}
