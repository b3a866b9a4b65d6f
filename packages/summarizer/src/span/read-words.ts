import { type SpanMessage, textOf } from "@turnfold/core";
import type { Part } from "@turnfold/protocol";
import { fieldsOf, isString, itemsOf } from "@turnfold/protocol/json";
import type { Words } from "../summary/summary-parts.ts";
import { plainName, shortToolName } from "./file-tools.ts";
import { oneLine } from "./one-line.ts";
import type { ToolExchange } from "./tool-exchanges.ts";

const QUESTION_TOOL =
  /^(?:ask(?:user|human|followup)?(?:questions?)?|request(?:user|human)input|question(?:naire)?|clarify|human)$/;
/** Claude Code passes on in a call's result why the user refused it. */
const REFUSAL = /^The user doesn't want to proceed with this tool use\.[^]{0,400}?the user said:\s*/;
const QUESTION_CHARACTERS = 300;

/** What somebody said in a part of a prepared message, if anything. */
export function wordsIn(
  { entryId, position, view, fromSystem }: SpanMessage,
  part: Part,
  exchange: ToolExchange | undefined,
): Words | undefined {
  const said = (speaker: Words["speaker"], text = ""): Words | undefined =>
    text.trim() ? { position, entryId, speaker, text: text.trim().toWellFormed() } : undefined;
  if (part.type === "toolResult") return said("answer", exchange && answerIn(exchange));
  if (part.type !== "text") return undefined;
  if (view.role === "note") return said(fromSystem ? "system" : "note", part.text);
  if (view.role === "assistant") return said("agent", part.text);
  return view.role === "user" ? said("user", part.text) : undefined;
}

/** What the user said by way of a tool's result, after the question that it answers. */
export function answerIn({ call, result, failed }: ToolExchange): string | undefined {
  if (!call || !result) return undefined;
  if (!failed && !QUESTION_TOOL.test(plainName(shortToolName(call)))) return undefined;
  const answer = textOf(result.content);
  if (failed) return REFUSAL.test(answer) ? answer.replace(REFUSAL, "") : undefined;
  const questions = [call.input, ...itemsOf(fieldsOf(call.input).questions)]
    .map((asked) => fieldsOf(asked).question ?? fieldsOf(asked).prompt ?? asked)
    .filter(isString)
    .filter((question) => !answer.includes(question));
  if (questions.length === 0 || !answer.trim()) return answer;
  return `(asked: ${oneLine(questions.join(" "), QUESTION_CHARACTERS)}) ${answer}`;
}
