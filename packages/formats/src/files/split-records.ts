import { messageOf } from "@turnfold/protocol";
import { describeSyntaxError, refusal } from "./json-lines.ts";

export interface FileRecord {
  value: unknown;
  place: string;
}

/** The top-level JSON values of a file: one, or one after another, each on one line or pretty-printed. */
export function splitRecords(text: string): FileRecord[] {
  const records: FileRecord[] = [];
  let pending: string[] = [];
  let depth = 0;
  const lines = text.split("\n");
  const finishRecord = (lastLine: number): void => {
    const firstLine = lastLine - pending.length + 1;
    records.push({ value: parseRecord(pending.join("\n"), firstLine), place: `line ${firstLine}` });
    pending = [];
    depth = 0;
  };
  for (const [index, line] of lines.entries()) {
    if (pending.length === 0 && !line.trim()) continue;
    pending.push(line);
    depth += depthChange(line);
    if (!(depth > 0)) finishRecord(index + 1);
  }
  if (pending.length > 0) finishRecord(lines.length);
  return records;
}

/** Brackets opened less brackets closed, or `NaN` if a string is left open, which JSON never allows. */
function depthChange(line: string): number {
  let change = 0;
  let inString = false;
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "{" || character === "[") change++;
    else if (character === "}" || character === "]") change--;
  }
  return inString ? Number.NaN : change;
}

function parseRecord(source: string, firstLine: number): unknown {
  const text = source.trim();
  try {
    return JSON.parse(text);
  } catch (error) {
    const lineInRecord = lineOfError(messageOf(error), text);
    const within = lineInRecord > 1 ? `, in the record that starts on line ${firstLine}` : "";
    throw refusal(`line ${firstLine + lineInRecord - 1}`, describeSyntaxError(error, text) + within);
  }
}

/** The parser gives a position, or else quotes the ten characters on each side of an unexpected one. */
function lineOfError(message: string, text: string): number {
  const quoted = /, \.\.\."(.*)"(\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
  const position = quoted ? text.indexOf(quoted) + 10 : Number(/at position (\d+)/.exec(message)?.[1] ?? 0);
  return text.slice(0, position).split("\n").length;
}
