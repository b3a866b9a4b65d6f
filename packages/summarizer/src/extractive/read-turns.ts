import { asText, proseOf, textOf } from "@turnfold/core";
import type { MessageView, ToolCallPart } from "@turnfold/protocol";
import { isFailure } from "../is-failure.ts";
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

export function readTurns(views: readonly MessageView[]): Turn[] {
  let turn: Turn = { remarks: [], notes: [], actions: [] };
  const turns = [turn];
  const open = new Map<string, Action>();
  for (const [index, view] of views.entries()) {
    const at = (index + 1) / views.length;
    const sentences = readSentences(view);
    if (sentences.length > 0) {
      const remark = { at, sentences };
      if (view.role === "user") turns.push((turn = { request: remark, remarks: [], notes: [], actions: [] }));
      else if (view.role === "assistant") turn.remarks.push((turn.answer = remark));
      else turn.notes.push(remark);
    }
    for (const part of view.parts) {
      if (part.type === "toolCall") {
        const action = { at, call: part };
        open.set(part.id, action);
        turn.actions.push(action);
        turn.answer = undefined;
      } else if (part.type === "toolResult") {
        Object.assign(open.get(part.callId) ?? {}, { output: textOf(part.content), failed: isFailure(part) });
      }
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

const MAX_ARGUMENT_CHARACTERS = 90;

/** A call in one line, with its short arguments and the first line of its long ones. */
export function describeCall({ name, input }: ToolCallPart): string {
  const values = typeof input === "object" && input !== null ? Object.values(input) : [input];
  const texts = values.filter((value) => typeof value === "string" && value.trim()).map(asText);
  const short = texts.filter((text) => text.length <= MAX_ARGUMENT_CHARACTERS && !text.includes("\n"));
  const shown =
    short.length > 0
      ? short.slice(0, 4)
      : texts.slice(0, 1).map((text) => `${text.slice(0, MAX_ARGUMENT_CHARACTERS)}…`);
  return `${name}(${shown.join(", ")})`;
}
