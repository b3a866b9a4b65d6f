import type { MessageView, Part } from "@turnfold/protocol";
import { MISSING_RESULT_TEXT, OPENING_TEXT } from "../format.ts";

type Digest = (text: string) => string;

/**
 * Equal for a message as it was stored and as a caller sends it again. Reasoning and placeholder results are
 * left out, because a returned context may lack the one and hold the other.
 */
export function fingerprintOf(view: MessageView, digest: Digest): string {
  const lasting = view.parts.filter((part) => part.type !== "reasoning" && !isPlaceholder(part));
  return digest(view.role + spell(lasting.length > 0 ? lasting : view.parts));
}

export const extendChain = (chain: string, fingerprint: string, digest: Digest): string =>
  digest(chain + fingerprint);

/** A message that a format's repair added, and that is no part of the history. */
export const isPlaceholderMessage = (view: MessageView): boolean =>
  view.parts.length > 0 && view.parts.every(isPlaceholder);

function isPlaceholder(part: Part): boolean {
  if (part.type !== "toolResult") return part.type === "text" && part.text === OPENING_TEXT;
  const [first] = part.content;
  return first?.type === "text" && first.text === MISSING_RESULT_TEXT;
}

/** The length goes first, so that no text can pass for the boundary between two fields. */
const field = (text = ""): string => `${text.length}:${text}`;

function spell(parts: readonly Part[]): string {
  let spelled = "";
  for (const part of parts) spelled += spellPart(part);
  return spelled;
}

function spellPart(part: Part): string {
  switch (part.type) {
    case "text":
      return part.text && `t${field(part.text)}`;
    case "reasoning":
      return `r${field(part.text)}${field(part.encrypted)}`;
    case "toolCall":
      return `c${field(part.id)}${field(part.name)}${spellJson(part.input)}`;
    case "toolResult":
      return `${part.isError ? "E" : "R"}${field(part.callId)}${field(spell(part.content))}`;
    case "image":
      return `i${field(part.source)}`;
    case "file":
      return `f${field(part.name)}${field(part.text ?? part.source)}`;
    case "other":
      return `o${spellJson(part.value)}`;
  }
}

/** Keys are sorted, because databases that hold a history reorder them. */
function spellJson(value: unknown): string {
  if (typeof value === "string") return `s${field(value)}`;
  if (Array.isArray(value)) return `[${value.map(spellJson).join("")}]`;
  if (typeof value !== "object" || value === null) return `${JSON.stringify(value)};`;
  const record = value as Record<string, unknown>;
  const keys = Object.keys(record)
    .filter((key) => record[key] !== undefined)
    .sort();
  return `{${keys.map((key) => field(key) + spellJson(record[key])).join("")}}`;
}
