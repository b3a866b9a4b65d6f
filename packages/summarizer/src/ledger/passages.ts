import type { SpanMessage } from "@turnfold/core";
import type { Part, Role, ToolCallPart, ToolResultPart } from "@turnfold/protocol";
import { fileAccessOf } from "../summary/file-tools.ts";
import type { ToolExchange } from "../summary/tool-exchanges.ts";
import { callSource, fileSource, resultText } from "./call-source.ts";
import { flattenAnswer, flattenJson, type Flattened } from "./flatten-json.ts";

/** Who put a text before the agent, and how. Names are reused at very different rates from each. */
export type Origin = "user" | "prose" | "written" | "command" | "request" | "read" | "output" | "answer";

/** A stretch of one entry that has one source. */
export interface Passage extends Flattened {
  entryId: string;
  source: string;
  origin: Origin;
}

type Unplaced = Omit<Passage, "entryId">;

const RESULT_ORIGINS = { file: "read", command: "output", request: "answer" } as const;
const PROSE_ORIGINS = {
  user: "user",
  assistant: "prose",
  note: "prose",
  shell: "output",
  tool: "answer",
} as const;
const PATCH_SECTION = /^(?=\*\*\* (?:Add|Update) File: )/m;

export function passagesOf(
  span: readonly SpanMessage[],
  exchanges: ReadonlyMap<Part, ToolExchange>,
): Passage[] {
  return span.flatMap(({ entryId, view }) =>
    view.parts
      .flatMap((part) => passagesIn(part, view.role, exchanges.get(part)))
      .map((passage) => ({ ...passage, entryId })),
  );
}

function passagesIn(part: Part, role: Role, exchange: ToolExchange | undefined): Unplaced[] {
  if (role === "system") return [];
  switch (part.type) {
    case "text":
      return [{ source: role, origin: PROSE_ORIGINS[role], text: part.text, fields: [] }];
    case "file":
      return [
        {
          source: fileSource(part.name || "attachment").label,
          origin: "read",
          text: part.text ?? "",
          fields: [],
        },
      ];
    case "toolCall":
      return callPassages(part);
    case "toolResult":
      return [resultPassage(part, exchange?.call)];
    case "other":
      return [{ source: role, origin: "output", ...withoutFields(flattenJson(part.value)) }];
    default:
      return [];
  }
}

function callPassages(call: ToolCallPart): Unplaced[] {
  const { kind, label } = callSource(call);
  const input = flattenJson(call.input);
  if (kind === "request") return [{ source: label, origin: "request", ...input }];
  const origin = kind === "file" && fileAccessOf(call) ? "written" : "command";
  // One patch may change several files.
  return withoutFields(input)
    .text.split(PATCH_SECTION)
    .map((text) => {
      const path = /^\*\*\* \w+ File: (.+)/.exec(text)?.[1];
      return {
        source: path?.trim() ? fileSource(path).label : label,
        origin,
        text,
        fields: [],
      };
    });
}

function resultPassage(result: ToolResultPart, call: ToolCallPart | undefined): Unplaced {
  const { kind, label } = callSource(call);
  const text = resultText(result);
  const content = kind === "file" ? { text, fields: [] } : flattenAnswer(text);
  return { source: label, origin: RESULT_ORIGINS[kind], ...content };
}

/** For arguments such as `timeout` and `offset`, whose fields say nothing about the work. */
function withoutFields({ text, fields }: Flattened): Flattened {
  const values = fields.map(({ value }) => value).filter((value) => !/^\d+$/.test(value));
  return { text: [text, ...values].join("\n"), fields: [] };
}
