import { proseOf, textOf } from "@turnfold/core";
import type { SpanMessage } from "@turnfold/core";
import type { MessageView, ToolCallPart } from "@turnfold/protocol";
import { pairToolExchanges } from "../summary/tool-exchanges.ts";
import { CUES } from "./cues.ts";
import { sentencesOf, typedSentencesOf } from "./sentences.ts";

/** `at` is the message's place in the span, from 0 to 1. */
export interface Remark {
  at: number;
  sentences: string[];
}

export interface Action {
  at: number;
  call: ToolCallPart;
  output?: string;
  failed?: boolean;
}

/** A user message and all that followed it. The first may have begun before the span. */
export interface Turn {
  request?: Remark;
  remarks: Remark[];
  notes: Remark[];
  actions: Action[];
  /** The reply that ended the turn. */
  answer?: Remark;
}

export function readTurns(span: readonly SpanMessage[]): Turn[] {
  let turn: Turn = { remarks: [], notes: [], actions: [] };
  const turns = [turn];
  const exchanges = pairToolExchanges(span);
  for (const [index, { view }] of span.entries()) {
    const at = (index + 1) / span.length;
    const sentences = readSentences(view);
    if (sentences.length > 0) {
      const remark = { at, sentences };
      if (view.role === "user") turns.push((turn = { request: remark, remarks: [], notes: [], actions: [] }));
      else if (view.role === "assistant") turn.remarks.push((turn.answer = remark));
      else turn.notes.push(remark);
    }
    for (const part of view.parts) {
      if (part.type !== "toolCall") continue;
      const { result, failed } = exchanges.get(part) ?? {};
      turn.actions.push({ at, call: part, output: result && textOf(result.content), failed });
      turn.answer = undefined;
    }
  }
  return turns.filter(
    ({ request, remarks, notes, actions }) => request || remarks.length + notes.length + actions.length > 0,
  );
}

function readSentences(view: MessageView): string[] {
  const text = proseOf(view);
  if (view.role === "tool") return [];
  if (view.role === "shell") return text ? [text.slice(0, 300)] : [];
  const sentences = view.role === "user" ? typedSentencesOf(text) : sentencesOf(text);
  const substantial = sentences.filter((sentence) => !CUES.pleasantry.test(sentence));
  return substantial.length > 0 ? substantial : sentences.slice(0, 1);
}
