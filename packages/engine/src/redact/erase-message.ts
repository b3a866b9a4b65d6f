import { attachmentsIn, BRIDGE_TEXT, type Format, innerParts, textOf } from "@turnfold/core";
import { type Message, type MessageView, TurnfoldError } from "@turnfold/protocol";
import type { Eraser, Origin } from "./eraser.ts";

const ATTACHMENT_NOTE = "[Attachment left out, because its address held a redacted text.]";

/** The message without the text, and still valid for its provider. The same object if it does not hold the text. */
export async function eraseMessage(
  eraser: Eraser,
  format: Format,
  message: Message,
  origin: Origin = "callers",
): Promise<Message> {
  const view = format.view(message);
  let erased = await eraser.erase(message, origin);
  if (erased !== message) assertSameShape(format, view, erased);
  if (innerParts(view.parts).some(({ type }) => type === "image" || type === "file"))
    erased = await withErasedAttachments(eraser, format, view, erased);
  if (erased === message) return message;

  // A signature covers the text, and may hold it encrypted.
  const unsigned = format.withoutSignedReasoning?.(erased);
  if (unsigned !== null) return unsigned ?? erased;
  const reasoning = JSON.stringify(textOf(format.view(erased).parts));
  return JSON.parse(JSON.stringify(format.bridge).replace(`"${BRIDGE_TEXT}"`, () => reasoning)) as Message;
}

export const partOfStructure = (): TurnfoldError =>
  new TurnfoldError(
    "invalid_request",
    "The text to redact is part of an id, a role, a type, or the name of a field, tool, author or model, so erasing it would break the session",
  );

function assertSameShape(format: Format, before: MessageView, erased: Message): void {
  try {
    format.validate(erased, "message");
  } catch {
    throw partOfStructure();
  }
  if (shapeOf(format.view(erased)) !== shapeOf(before)) throw partOfStructure();
}

function shapeOf({ role, name, parts }: MessageView): string {
  const shapes = parts.map((part) => {
    if (part.type === "toolCall") return [part.id, part.name];
    return part.type === "toolResult" ? [part.callId, part.content.map(({ type }) => type)] : part.type;
  });
  return JSON.stringify([role, name, shapes]);
}

/** A text file may be in base64, where no search finds the text. An attachment whose address changed cannot be fetched. */
async function withErasedAttachments(
  eraser: Eraser,
  format: Format,
  before: MessageView,
  message: Message,
): Promise<Message> {
  const sources = attachmentsIn(before.parts).map(({ source }) => source);
  const { parts } = format.view(message);
  const isLost = attachmentsIn(parts).some(({ source }, index) => source !== sources[index]);
  const texts = new Map<string, string>();
  for (const part of innerParts(parts)) {
    if (part.type !== "file" || part.text === undefined) continue;
    const erased = await eraser.erase(part.text);
    if (erased !== part.text) texts.set(part.text, erased);
  }
  if (!isLost && texts.size === 0) return message;
  const clip = (text: string): string => texts.get(text) ?? text;
  return format.applyEdit(
    message,
    format.shorten(message, { clip, ...(isLost && { attachmentNote: ATTACHMENT_NOTE }) }),
  );
}
