import { asText, proseOf, textOf } from "@turnfold/core";
import type { MessageView, Part } from "@turnfold/protocol";

/** Pi's defaults, as of version 1.11. */
export const PI = { reserveTokens: 16_384, keepRecentTokens: 20_000, resultCharacters: 2000 };

const CHARACTERS_PER_TOKEN = 4;
const IMAGE_CHARACTERS = 4800;

export interface PiCut {
  firstKept: number;
  /** Where the turn that the cut splits begins. Equal to `firstKept` if it splits none. */
  turnStart: number;
}

function charactersOf(parts: readonly Part[]): number {
  return parts.reduce((sum, part) => {
    if (part.type === "image") return sum + IMAGE_CHARACTERS;
    if (part.type === "toolResult") return sum + charactersOf(part.content);
    if (part.type === "toolCall") return sum + part.name.length + asText(part.input).length;
    return sum + textOf([part]).length;
  }, 0);
}

const holdsResult = ({ parts }: MessageView): boolean => parts.some(({ type }) => type === "toolResult");

const startsTurn = (view: MessageView): boolean =>
  ["user", "shell", "note"].includes(view.role) && !holdsResult(view);

/** Pi cuts by its own estimate of four characters a token, and never between a call and its result. */
export function findPiCut(views: readonly MessageView[]): PiCut {
  const mayOpen = (view: MessageView, index: number): boolean =>
    startsTurn(view) ||
    (view.role === "assistant" && !(view.fragment && views[index - 1]?.role === "assistant"));
  let keptTokens = 0;
  const reached = views.findLastIndex(({ parts }) => {
    keptTokens += Math.ceil(charactersOf(parts) / CHARACTERS_PER_TOKEN);
    return keptTokens >= PI.keepRecentTokens;
  });
  const next = views.findIndex((view, index) => index >= reached && mayOpen(view, index));
  const firstKept = Math.max(0, next < 0 ? views.findLastIndex(mayOpen) : next);
  const turnStart = views.slice(0, firstKept + 1).findLastIndex(startsTurn);
  return { firstKept, turnStart: turnStart < 0 ? firstKept : turnStart };
}

/** As much text as Pi shows its summarizer: prose and arguments whole, the start of each result, no reasoning. */
export function piTranscript(views: readonly MessageView[]): string {
  const toolLine = (part: Part): string[] => {
    if (part.type === "toolCall") return [`[tool call]: ${textOf([part])}`];
    return part.type === "toolResult"
      ? [`[tool result]: ${textOf([part]).slice(0, PI.resultCharacters)}`]
      : [];
  };
  return views
    .filter(({ role }) => role !== "system")
    .flatMap((view) => {
      const prose = proseOf(view);
      return [...(prose ? [`[${view.role}]: ${prose}`] : []), ...view.parts.flatMap(toolLine)];
    })
    .join("\n\n");
}

/** The files that Pi lists after a summary. Other agents' spellings of its three file tools count too. */
export function piFiles(views: readonly MessageView[]): string[] {
  return views
    .flatMap(({ parts }) => parts)
    .flatMap((part) => {
      if (part.type !== "toolCall" || !/^(read|write|edit)$/i.test(part.name)) return [];
      const input = part.input as Record<string, unknown> | null | undefined;
      const path = input?.path ?? input?.file_path;
      return typeof path === "string" ? [path] : [];
    });
}
