import type { FoldSources, SpanMessage } from "@turnfold/core";
import type { Part } from "@turnfold/protocol";
import type { Steps } from "@turnfold/slices";
import { maskCredentials } from "../span/mask-credentials.ts";
import { oneLine } from "../span/one-line.ts";
import { wordsIn } from "../span/read-words.ts";
import type { ToolExchange } from "../span/tool-exchanges.ts";
import type { JournalLine } from "../summary/summary-parts.ts";
import { type Description, describeExchange } from "./describe-exchange.ts";
import { Excerpts } from "./excerpts.ts";
import { LaterUse } from "./later-use.ts";
import { quoteChange } from "./quote-change.ts";
import { type OutputKind, quoteOutput } from "./quote-output.ts";
import { compactValue, outputLines, scannedPart } from "./read-output.ts";
import { findingsIn } from "./read-prose.ts";
import { renderCall, renderQuote, wordsLine } from "./render-journal.ts";
import { createPathShortener } from "./shorten-paths.ts";

const ACTION_CHARACTERS = 160;
const THOUGHT_ALLOWANCE = { characters: 300, minWorth: 0 };
/** Below this length, pointing at a repeat saves nothing. */
const MIN_REPEAT_CHARACTERS = 40;

/** The journal's lines for prepared messages. A call's line stands where its result came. */
export function* journalLines(
  span: readonly SpanMessage[],
  exchanges: ReadonlyMap<Part, ToolExchange>,
  { kept, fileTools, countText }: Pick<FoldSources, "kept" | "fileTools" | "countText">,
): Steps<JournalLine[]> {
  const excerpts = new Excerpts(yield* LaterUse.in([...span, ...kept]));
  const shortenPaths = createPathShortener();
  const lastQuotes = new Map<string, string>();

  const outputQuote = ({ action, output }: Description, position: number): string => {
    if (!output) return "";
    // Records often repeat the arguments that they were asked for by.
    const lines = outputLines(output.text).filter(
      (line) => !line.includes(": ") || !`${action} `.includes(` ${line.replace(": ", "=")} `),
    );
    const quote = quoteOutput(lines, output.kind, position, excerpts);
    const isRepeat = quote.length > MIN_REPEAT_CHARACTERS && lastQuotes.get(action) === quote;
    lastQuotes.set(action, quote);
    return isRepeat ? "(as last time)" : shortenPaths(quote);
  };
  const quoteOf = (description: Description, position: number): string =>
    [
      description.change && quoteChange(description.change, position, excerpts),
      outputQuote(description, position),
    ]
      .filter(Boolean)
      .join(" | printed: ");
  const quotingLine = (position: number, entryId: string, call: string, text: string): JournalLine => {
    const line = { position, entryId, call };
    const quote = text && { text, tokens: countText(`${renderQuote(text)}\n`) };
    return { ...line, tokens: countText(`${renderCall(line)}\n`), ...(quote && { quote }) };
  };
  const callLine = (position: number, entryId: string, description: Description): JournalLine =>
    quotingLine(position, entryId, description.action, quoteOf(description, position));

  const linesOf = (message: SpanMessage): JournalLine[] => {
    const { position, entryId, view } = message;
    return view.parts.flatMap((part): JournalLine[] => {
      const exchange = exchanges.get(part);
      const words = wordsIn(message, part, exchange);
      if (words) return [wordsLine(words, countText)];
      if (part.type === "reasoning") {
        const findings = excerpts.unquoted(findingsIn(maskCredentials(scannedPart(part.text))));
        const text = excerpts.choose(findings, position, THOUGHT_ALLOWANCE);
        return text ? [quotingLine(position, entryId, "thought", text)] : [];
      }
      if (!exchange) {
        const description = describePart(part, message);
        return description ? [callLine(position, entryId, description)] : [];
      }
      if (part.type === "toolCall" && exchange.result) return [];
      const description = describeExchange(exchange, shortenPaths, fileTools);
      // An edit's substance is in the call, and any other call's in its result.
      const cited = description.output ? entryId : (exchange.callEntryId ?? entryId);
      return [callLine(position, cited, description)];
    });
  };
  const lines: JournalLine[] = [];
  for (const message of span) {
    lines.push(...linesOf(message));
    yield;
  }
  return lines;
}

/** What is neither words nor a call: the user's own command, an attachment, or a tool that the provider ran. */
function describePart(part: Part, { view: { role } }: SpanMessage): Description | undefined {
  const described = (action: string, output: string, kind: OutputKind = "command"): Description => ({
    action: oneLine(action, ACTION_CHARACTERS),
    output: { text: output, kind },
  });
  if (part.type === "image") return described("attached image", "");
  if (part.type === "file") return described(`attached file ${part.name ?? ""}`, part.text ?? "", "record");
  if (part.type === "other") return described("provider's block", compactValue(part.value));
  if (part.type !== "text" || (role !== "shell" && role !== "tool")) return undefined;
  if (role === "tool") return described("result", part.text);
  const [command = ""] = part.text.split("\n", 1);
  return described(`the user ran ${command}`, part.text.slice(command.length));
}
