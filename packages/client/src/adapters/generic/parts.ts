import type {
  FilePart,
  ImagePart,
  OtherPart,
  Part,
  ReasoningPart,
  TextPart,
  ToolResultPart,
} from "@turnfold/protocol";

export type ContentPart = ToolResultPart["content"][number];

export function textPart(text: string): TextPart {
  return { type: "text", text };
}

/** The text of the text parts and text files. */
export function textIn(parts: readonly Part[]): string {
  return parts
    .flatMap((part) => (part.type === "text" || part.type === "file" ? (part.text ?? []) : []))
    .join("\n");
}

/** `signed` marks Claude's thinking, which it rejects once anything before it has changed. */
export function reasoningPart(text: string, how: { encrypted?: unknown; signed?: unknown }): ReasoningPart {
  return {
    type: "reasoning",
    text,
    ...(typeof how.encrypted === "string" && { encrypted: how.encrypted }),
    ...(Boolean(how.signed) && { signed: true }),
  };
}

/** A block that is passed on unread. `link` ties a call that the provider runs to its result. */
export function otherPart(value: unknown, link: { callId?: unknown; partOf?: unknown } = {}): OtherPart {
  const { callId, partOf } = link;
  return {
    type: "other",
    value,
    ...(typeof callId === "string" && { callId }),
    ...(typeof partOf === "string" && { partOf }),
  };
}

/** `data` is bytes, base64, a URL or a provider's file id. A text file is passed as text, to be counted as such. */
export function attachmentPart(
  data: string | Uint8Array,
  mediaType?: string,
  name?: string,
): ImagePart | FilePart {
  const source = typeof data === "string" ? data : toBase64(data);
  if (mediaType?.startsWith("image")) return { type: "image", source, mediaType };
  const text = /^text\b|json$|xml$/.test(mediaType ?? "") ? decodeText(source) : undefined;
  return { type: "file", name, mediaType, ...(text === undefined ? { source } : { text }) };
}

function toBase64(bytes: Uint8Array): string {
  const CHUNK = 8192;
  let binary = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return btoa(binary);
}

function decodeText(source: string): string | undefined {
  const base64 = source.replace(/^data:[^,]*;base64,/, "");
  if (base64.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(base64)) return undefined;
  return new TextDecoder().decode(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
}
