import type { SpanMessage } from "@turnfold/core";
import type { MessageView } from "@turnfold/protocol";
import type { SummaryRequest } from "@turnfold/summarizer";

export const MAIN_HEADINGS = [
  "## Goal",
  "## Constraints & Preferences",
  "## Progress",
  "## Key Decisions",
  "## Next Steps",
  "## Critical Context",
];
export const TURN_HEADINGS = ["## Original Request", "## Progress So Far", "## Context Needed to Continue"];

export const headingsOf = (summary: string): string[] => summary.match(/^## .*$/gm) ?? [];

export const user = (text: string): MessageView => ({ role: "user", parts: [{ type: "text", text }] });

export const assistant = (text: string): MessageView => ({
  role: "assistant",
  parts: [{ type: "text", text }],
});

export const round = (name: string, input: unknown, output: string, isError?: boolean): MessageView[] => [
  { role: "assistant", parts: [{ type: "toolCall", id: "call", name, input }] },
  {
    role: "tool",
    parts: [{ type: "toolResult", callId: "call", isError, content: [{ type: "text", text: output }] }],
  },
];

export const spanOf = (views: readonly MessageView[]): SpanMessage[] =>
  views.map((view, index) => ({ entryId: `e${index}`, position: index + 1, view }));

export const requestFor = (
  history: readonly MessageView[],
  fields: Partial<SummaryRequest> = {},
): SummaryRequest => ({
  kind: "compaction",
  history: spanOf(history),
  turnPrefix: [],
  targetTokens: 1000,
  maxTokens: 3000,
  ...fields,
});

/** Lines that differ from one another and from those of any other `name`. */
export const sourceFile = (name: string, lines: number): string =>
  Array.from({ length: lines }, (_, line) => `  const ${name}_${line} = compute(${line}, options);`).join(
    "\n",
  );
