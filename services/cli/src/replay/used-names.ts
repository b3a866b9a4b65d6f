import { textOf } from "@turnfold/core";
import type { MessageView, Part } from "@turnfold/protocol";
import type { RecordedCall } from "./recording.ts";

const WORD = /\w[\w./-]*\w/g;
const PATH = /\/.*[/.]|\.(?:[cm]?[jt]sx?|go|py|rs|rb|java|md|jsonl?|ya?ml|toml|txt|csv|sh|html|css|sql)$/;
const IDENTIFIER = /[a-z][A-Z]|[A-Za-z\d]_[A-Za-z\d]|[A-Za-z]\d|\d[A-Za-z]/;
const LENGTHS = { least: 4, most: 300 };

/** Paths, file names, and words with an inner capital, an underscore or a digit. */
function namesIn(text: string): string[] {
  return (text.match(WORD) ?? [])
    .filter((word) => word.length <= LENGTHS.most)
    .flatMap((word) => (PATH.test(word) ? word : word.split(/[./-]/).filter((part) => IDENTIFIER.test(part))))
    .filter((name) => name.length >= LENGTHS.least);
}

function valuesIn(input: unknown): string[] {
  if (typeof input === "object" && input !== null) return Object.values(input).flatMap(valuesIn);
  return typeof input === "string" ? [input] : [];
}

const argumentsOf = (part: Part): string[] => (part.type === "toolCall" ? valuesIn(part.input) : []);

export function readableText({ parts, unsent }: MessageView): string {
  if (unsent) return "";
  return parts.flatMap((part) => (part.type === "toolCall" ? argumentsOf(part) : textOf([part]))).join("\n");
}

/** For each call, the names in its reply's tool arguments that the history before it also holds. */
export function usedNames(calls: readonly RecordedCall[]): string[][] {
  const earlier = new Set<string>();
  const remember = ({ view }: { view: MessageView }): void =>
    namesIn(readableText(view)).forEach((name) => earlier.add(name));
  return calls.map(({ input, reply }) => {
    input.forEach(remember);
    const written = reply.flatMap(({ view }) => view.parts.flatMap(argumentsOf)).flatMap(namesIn);
    const used = [...new Set(written)].filter((name) => earlier.has(name));
    reply.forEach(remember);
    return used;
  });
}
