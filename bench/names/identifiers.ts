import type { Part } from "@turnfold/protocol";

// The benchmark has its own idea of an identifier, and shares no code with the ledger's.
const CANDIDATE = /https?:\/\/[^\s"'`<>)\]]+|[\w@./-]+/g;
const EDGES = /^[./@-]+|[.,:;/-]+$/g;
const FILE_NAME = /\w\.(?:[cm]?[jt]sx?|go|py|rs|md|jsonl?|ya?ml|toml|txt|csv|png|sh|html|mod|sum)$/;
const SYMBOL = /[a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]|[A-Za-z]\d|\d[A-Za-z]/;
const NUMBER = /^\d[\d.-]{2,}\d$/;
const MIN_CHARACTERS = 4;

/**
 * URLs, paths, file names, flags, numbers and dates, and words with an inner capital, underscore or digit.
 * `store.openLog` counts as `openLog`, or with `wholeChains` as itself.
 */
export function identifiersIn(text: string, wholeChains: boolean): string[] {
  return (text.match(CANDIDATE) ?? [])
    .flatMap((written) => {
      const token = written.replace(EDGES, "");
      const isPath = token.includes("/") && (/\/.*\/|\.\w/.test(written) || written.startsWith("/"));
      if (isPath || FILE_NAME.test(token) || NUMBER.test(token) || /^--[a-z]/.test(written)) return [token];
      return token.split(wholeChains ? /[/@-]/ : /[./@-]/).filter((word) => SYMBOL.test(word));
    })
    .filter((identifier) => identifier.length >= MIN_CHARACTERS);
}

/** Whether the text holds the identifier, other than as a piece of a longer word. */
export function shows(text: string, identifier: string): boolean {
  for (let at = text.indexOf(identifier); at >= 0; at = text.indexOf(identifier, at + 1)) {
    if (!/\w/.test((text[at - 1] ?? "") + (text[at + identifier.length] ?? ""))) return true;
  }
  return false;
}

/** Prose, results and the values in call arguments. Argument names come from the tool's definition, and reasoning is often hidden. */
export function readableText(parts: readonly Part[]): string {
  return parts
    .map((part) => {
      if (part.type === "toolCall") return stringsIn(part.input).join("\n");
      if (part.type === "toolResult") return readableText(part.content).replaceAll(/\\[nt]/g, " ");
      return part.type === "text" || part.type === "file" ? (part.text ?? "") : "";
    })
    .join("\n");
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
