import type { MessageView, Part } from "@turnfold/protocol";
import { hasFewValues, isContainer } from "@turnfold/protocol/json";
import { withoutHandles } from "../entries/handles-in-text.ts";
import { BRIDGE_TEXT, MISSING_RESULT_TEXT, OPENING_TEXT } from "../format.ts";
import { unsignedUrl } from "./unsigned-url.ts";

export type Digest = (text: string) => string;

/**
 * Equal for a message as it was stored and as a caller sends it again. Reasoning and placeholder results are
 * left out, because a returned context may lack the one and hold the other.
 */
export const fingerprintOf = (view: MessageView, digest: Digest): string => digest(spellingOf(view));

/** The text that a fingerprint is the digest of. */
export function spellingOf(view: MessageView): string {
  const lasting = view.parts.filter((part) => part.type !== "reasoning" && !isPlaceholder(part));
  const parts = lasting.length > 0 ? lasting : view.parts;
  // Frameworks list parallel results as they finish, and in the order of the calls after a reload.
  const spelled = view.role === "tool" ? parts.map(spellPart).sort().join("") : spell(parts);
  return view.role + (view.name ? `n${field(view.name)}` : "") + spelled;
}

export const extendChain = (chain: string, fingerprint: string, digest: Digest): string =>
  digest(chain + fingerprint);

/** A message that a format's repair added, and that is no part of the history. */
export const isPlaceholderMessage = (view: MessageView): boolean =>
  view.parts.length > 0 && view.parts.every(isPlaceholder);

function isPlaceholder(part: Part): boolean {
  if (part.type !== "toolResult")
    return part.type === "text" && (part.text === OPENING_TEXT || part.text === BRIDGE_TEXT);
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
      return part.text && `t${field(withoutHandles(part.text))}`;
    case "reasoning":
      return `r${field(part.text)}${field(part.encrypted)}`;
    case "toolCall":
      return `c${field(part.id)}${field(part.name)}${spellJson(part.input)}`;
    case "toolResult":
      return `${part.isError ? "E" : "R"}${field(part.callId)}${field(part.content.map(spellOutput).join(""))}`;
    case "image":
      return `i${field(unsignedUrl(part.source))}`;
    case "file":
      return `f${field(part.name)}${field(part.text ?? unsignedUrl(part.source ?? ""))}`;
    case "other":
      return `o${spellJson(part.value)}`;
  }
}

/** A result that is JSON is spelled by its value, since a reload may print it in another order. */
function spellOutput(part: Part): string {
  // Parsing would round a long number, and so hide a change in it.
  if (
    part.type !== "text" ||
    !/^\[?\{\s*"/.test(part.text) ||
    !hasFewValues(part.text) ||
    /\d{16}/.test(part.text)
  )
    return spellPart(part);
  try {
    return `j${field(spellJson(JSON.parse(part.text)))}`;
  } catch {
    return spellPart(part);
  }
}

/** Keys are sorted, because databases that hold a history reorder them. */
function spellJson(value: unknown): string {
  if (typeof value === "string") return `s${field(value)}`;
  if (Array.isArray(value)) return `[${value.map(spellJson).join("")}]`;
  if (!isContainer(value)) return `${JSON.stringify(value)};`;
  const record = value as Record<string, unknown>;
  const keys = Object.keys(record)
    .filter((key) => record[key] !== undefined)
    .sort();
  return `{${keys.map((key) => field(key) + spellJson(record[key])).join("")}}`;
}
