import { stripVTControlCharacters } from "node:util";
import { clipText } from "@turnfold/core";
import { isContainer, parseJson } from "@turnfold/protocol/json";

/** The timings and chunk ids that Codex puts before what a command printed. */
const RUN_REPORT =
  /^(?:Command: [^]{0,4000}?\n)?(?:(?:Chunk ID:|Wall time:|Exit code:|Process |Original token count:|Total output lines:).*\n){2,6}Output:\n?/;
const NO_OUTPUT = /^\((?:\w+ completed with )?no output\)$/;
/** What file readers put before each line. */
const LINE_NUMBER = /^ *\d+[\t→]/;
const SCANNED_CHARACTERS = 60_000;
const MAX_DEPTH = 8;

/** The lines of an output that say something. JSON gives a line for each field or small record. */
export function outputLines(output: string): string[] {
  const text = flattened(output.replace(RUN_REPORT, ""));
  return stripVTControlCharacters(clipText(text, SCANNED_CHARACTERS, () => "\n"))
    .split(/[\n\r]/)
    .map((line) => line.replace(LINE_NUMBER, "").replace(/\s+/g, " ").trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !NO_OUTPUT.test(line));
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
