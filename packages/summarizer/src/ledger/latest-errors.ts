import type { Part } from "@turnfold/protocol";
import type { ToolExchange } from "../summary/tool-exchanges.ts";
import { callSource, resultText } from "./call-source.ts";
import { flattenAnswer } from "./flatten-json.ts";
import type { LedgerError } from "./ledger.ts";
import { oneLine } from "./one-line.ts";

const MAX_ERRORS = 3;
const MAX_CHARACTERS = 300;
const TELLING_LINE =
  /error|fail|panic|exception|fatal|denied|cannot|not found|timed out|undefined|\.\w+:\d+:|错误|失败|异常/i;

/** The newest failures, one for each source. A failure is dropped once the same call has succeeded. */
export function latestErrors(
  earlier: readonly LedgerError[],
  exchanges: ReadonlyMap<Part, ToolExchange>,
): LedgerError[] {
  const open = new Map(earlier.map((error) => [error.source, error]));
  for (const [part, { call, failed, resultEntryId }] of exchanges) {
    if (part.type !== "toolResult" || resultEntryId === undefined) continue;
    const source = callSource(call).label;
    open.delete(source);
    const text = failed ? errorText(resultText(part)) : "";
    if (text) open.set(source, { entryId: resultEntryId, source, text });
  }
  return [...open.values()].slice(-MAX_ERRORS);
}

function errorText(output: string): string {
  if (output.length <= MAX_CHARACTERS) return oneLine(output, MAX_CHARACTERS);
  const { text, fields } = flattenAnswer(output);
  const lines = [...text.split("\n"), ...fields.map(({ field, value }) => `${field}: ${value}`)];
  const telling = lines.filter((line) => TELLING_LINE.test(line));
  return oneLine(telling.length > 0 ? telling.join(" | ") : output, MAX_CHARACTERS);
}
