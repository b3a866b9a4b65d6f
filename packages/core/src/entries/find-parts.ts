import type { OtherPart, Part } from "@turnfold/protocol";
import type { MediaPart } from "../format.ts";

/** The parts, with each result's content in place of the result. */
export function innerParts(parts: readonly Part[]): readonly Part[] {
  if (!parts.some(({ type }) => type === "toolResult")) return parts;
  return parts.flatMap((part): Part | Part[] => (part.type === "toolResult" ? part.content : part));
}

/** The images and binary files. */
export const attachmentsIn = (parts: readonly Part[]): MediaPart[] =>
  innerParts(parts).filter(
    (part): part is MediaPart => part.type === "image" || (part.type === "file" && part.text === undefined),
  );

export const isProviderRun = (part: Part): part is OtherPart =>
  part.type === "other" && (part.callId ?? part.partOf) !== undefined;

/** A bare id or time is how a format tells messages apart, and is no content. */
export const holdsUnknownContent = (parts: readonly Part[]): boolean =>
  innerParts(parts).some(
    (part) => part.type === "other" && typeof part.value === "object" && !isProviderRun(part),
  );
