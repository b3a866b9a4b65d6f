import { asText, textOf } from "@turnfold/core";
import type { DisplayPart, Part } from "@turnfold/protocol";
import { isContainer } from "@turnfold/protocol/json";

const PROSE_CHARACTERS = 4000;
/** Calls, results and reasoning are shown closed, so most of them are never read. */
const DETAIL_CHARACTERS = 2000;
const MAX_PARTS = 60;
const TITLE_CHARACTERS = 100;

/** The start of a text. It never ends between the halves of a surrogate pair. */
export const headOf = (text: string, characters: number): string =>
  text.slice(0, characters).replace(/[\ud800-\udbff]$/, "");

export function displayPartOf(
  fields: Omit<DisplayPart, "omitted">,
  maxCharacters = DETAIL_CHARACTERS,
): DisplayPart {
  const text = headOf(fields.text, maxCharacters);
  const title = fields.title && headOf(fields.title, TITLE_CHARACTERS);
  return { ...fields, title, text, omitted: fields.text.length - text.length };
}

/** A message's parts, at a size that does not depend on the message's. */
export function displayPartsOf(parts: readonly Part[], proseCharacters = PROSE_CHARACTERS): DisplayPart[] {
  const shown = parts
    .slice(0, MAX_PARTS)
    .filter((part) => part.type !== "text" || part.text.trim() !== "")
    .map((part) => displayPartOf(describePart(part), part.type === "text" ? proseCharacters : undefined));
  const rest = parts.slice(MAX_PARTS);
  if (rest.length === 0) return shown;
  return [...shown, displayPartOf({ kind: "other", title: `${rest.length} more parts`, text: textOf(rest) })];
}

/** The text that those parts show, with nothing left off. */
export function wholeTextOf(parts: readonly Part[]): string {
  return parts
    .map((part) => (part.type === "toolCall" ? `${part.name}\n${fieldLines(part.input)}` : textOf([part])))
    .filter(Boolean)
    .join("\n");
}

function describePart(part: Part): Omit<DisplayPart, "omitted"> {
  switch (part.type) {
    case "text":
      return { kind: "text", text: part.text };
    case "reasoning":
      return { kind: "reasoning", text: part.text || (part.encrypted ? "(encrypted)" : "") };
    case "toolCall":
      return { kind: "call", title: part.name, text: fieldLines(part.input) };
    case "toolResult":
      return { kind: "result", text: textOf(part.content), isError: part.isError };
    case "image":
      return { kind: "attachment", title: "image", text: part.mediaType ?? "" };
    case "file":
      return { kind: "attachment", title: part.name ?? "file", text: part.text ?? part.mediaType ?? "" };
    case "other":
      return { kind: "other", text: asText(part.value) };
  }
}

/** One field a line, with strings unquoted, since code is hard to read through JSON's escapes. */
export function fieldLines(value: unknown): string {
  if (!isContainer(value) || Array.isArray(value)) return asText(value);
  return Object.entries(value)
    .map(([name, field]) => `${name}: ${asText(field)}`)
    .join("\n");
}
