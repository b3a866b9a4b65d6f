import { hash } from "node:crypto";
import { asText, textOf } from "@turnfold/core";
import type { SpanMessage } from "@turnfold/core";
import type { MessageView, Part, ToolCallPart, ToolResultPart } from "@turnfold/protocol";
import { isContainer } from "@turnfold/protocol/json";
import { answerIn } from "../span/read-words.ts";
import { pairToolExchanges, type ToolExchange } from "../span/tool-exchanges.ts";
import type { Pace } from "./pace.ts";

export const LABELS = [
  "user",
  "assistant",
  "system",
  "note",
  "shell",
  "call",
  "result",
  "error",
  "attachment",
] as const;
type Label = (typeof LABELS)[number];

/** Text that may be cut to its head and tail. */
export interface Payload {
  kind: "argument" | "output";
  /** An argument's name. */
  name?: string;
  text: string;
  repeated: boolean;
}

/** One labeled stretch of the transcript: text that stays whole, then payloads. */
export interface Passage {
  label: Label;
  whole: string;
  payloads: Payload[];
}

/** Below this length, pointing at a repeat saves nothing. */
const MIN_REPEAT_CHARACTERS = 120;

/** Reads messages in order, remembering what it has seen. */
export class PassageReader {
  attachments = 0;
  readonly #seen = new Set<string>();
  #exchanges = new Map<Part, ToolExchange>();
  #lastCall: ToolCallPart | undefined;

  async read(span: readonly SpanMessage[], pace: Pace): Promise<Passage[]> {
    // The halves of a split turn go to separate calls, so one cannot refer to text as a repeat of the other's.
    this.#seen.clear();
    this.#exchanges = pairToolExchanges(span);
    const passages: Passage[] = [];
    for (const { view, fromSystem } of span) {
      for (const passage of this.#readMessage(view))
        passages.push(fromSystem && passage.label === "note" ? { ...passage, label: "system" } : passage);
      await pace();
    }
    return passages;
  }

  #readMessage(view: MessageView): Passage[] {
    if (view.role !== "shell") return view.parts.flatMap((part) => this.#readPart(part, view));
    return [{ label: "shell", whole: "", payloads: [this.#payload("output", textOf(view.parts))] }];
  }

  #readPart(part: Part, { role }: MessageView): Passage[] {
    switch (part.type) {
      case "reasoning":
        return [];
      case "text":
        if (!part.text.trim()) return [];
        return role === "user" || role === "assistant" || role === "note"
          ? [{ label: role, whole: part.text, payloads: [] }]
          : [{ label: "result", whole: "", payloads: [this.#payload("output", part.text)] }];
      case "toolCall":
        return [this.#readCall(part)];
      case "toolResult":
        return [this.#readResult(part)];
      case "other":
        return [{ label: "attachment", whole: "", payloads: [this.#payload("output", asText(part.value))] }];
      case "image":
        this.attachments++;
        return [{ label: "attachment", whole: "image", payloads: [] }];
      case "file": {
        this.attachments++;
        const payloads = part.text ? [this.#payload("output", part.text)] : [];
        return [{ label: "attachment", whole: `file ${part.name ?? part.mediaType ?? ""}`, payloads }];
      }
    }
  }

  #readCall(call: ToolCallPart): Passage {
    const { name, input } = (this.#lastCall = call);
    const isRecord = isContainer(input) && !Array.isArray(input);
    const payloads = isRecord
      ? Object.entries(input).map(([key, value]) => ({
          ...this.#payload("argument", asText(value)),
          name: key,
        }))
      : [this.#payload("argument", asText(input))];
    return { label: "call", whole: name, payloads };
  }

  #readResult(result: ToolResultPart): Passage {
    const exchange = this.#exchanges.get(result);
    const answer = exchange && answerIn(exchange);
    if (answer) return { label: "user", whole: answer, payloads: [] };
    const { call, failed } = exchange ?? {};
    // A result right after its own call needs no name.
    const name = call && call === this.#lastCall ? undefined : (call ?? result).name;
    this.#lastCall = undefined;
    this.attachments += result.content.filter(({ type }) => type === "image" || type === "file").length;
    return {
      label: failed ? "error" : "result",
      whole: name ? `${name}:` : "",
      payloads: [this.#payload("output", textOf(result.content))],
    };
  }

  #payload(kind: Payload["kind"], text: string): Payload {
    if (text.length < MIN_REPEAT_CHARACTERS) return { kind, text, repeated: false };
    const digest = hash("sha256", text);
    const repeated = this.#seen.has(digest);
    this.#seen.add(digest);
    return { kind, text, repeated };
  }
}
