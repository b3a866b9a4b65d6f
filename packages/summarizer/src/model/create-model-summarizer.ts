import { splitSpan } from "../split-span.ts";
import type { Summarizer, SummaryRequest, WrittenSummary } from "../summarizer.ts";
import { buildTranscript } from "../transcript/build-transcript.ts";
import { createPace } from "../transcript/pace.ts";
import { tokensOf } from "../transcript/segments.ts";
import { Attempt } from "./attempt.ts";
import type { Brief } from "./attempt.ts";
import { Endpoint } from "./endpoint.ts";
import type { ModelSummarizerOptions } from "./endpoint.ts";
import { mergeNotes } from "./merge-notes.ts";
import { summarizeSegments, withShareOfNotes } from "./summarize-segments.ts";

/** A split turn's share of the length. */
const TURN_SHARE = 0.3;

/** Summarizes with a provider's model. Throws `invalid_request` for an unusable endpoint. */
export function createModelSummarizer(options: ModelSummarizerOptions): Summarizer {
  const endpoint = new Endpoint(options);
  return {
    method: "model",
    model: endpoint.model,
    url: endpoint.url,
    reservesEachCall: true,
    async summarize(request) {
      request.signal?.throwIfAborted();
      const ended = new AbortController();
      const signal = AbortSignal.any(request.signal ? [request.signal, ended.signal] : [ended.signal]);
      const attempt = new Attempt(endpoint, options.countText, signal, request);
      try {
        const written = await writeBody(request, attempt, signal);
        return { ...written, method: "model", model: options.model, usage: attempt.meter.usage };
      } finally {
        // When one call fails, the others stop spending.
        ended.abort();
        await attempt.callsSettled();
      }
    },
  };
}

async function writeBody(
  request: SummaryRequest,
  attempt: Attempt,
  signal: AbortSignal,
): Promise<Pick<WrittenSummary, "body" | "notes" | "mergedNotes" | "clipped">> {
  const span = splitSpan(request);
  const isSplit = span.turn.length > 0;
  const mainBrief: Brief = {
    ...briefFor(request, isSplit ? 1 - TURN_SHARE : 1),
    previousSummary: request.previousSummary?.trim(),
    earlierNotes: request.notes?.earlier.join("\n\n"),
    endsMidTurn: !isSplit && request.turnPrefix.length > 0,
  };
  const turnBrief: Brief = { ...briefFor(request, TURN_SHARE), shape: "turn" };

  const pace = createPace(signal);
  const { main, turn, clipped } = await buildTranscript(span, attempt.countText, pace);
  const tokens = tokensOf(main) + tokensOf(turn);
  // A run that cannot finish today would spend what is left for nothing.
  await request.budget?.assertLeft(tokens);
  const asked = [summarizeSegments(attempt, withShareOfNotes(mainBrief, main, tokens), main, pace)];
  if (turn.length > 0)
    asked.push(summarizeSegments(attempt, withShareOfNotes(turnBrief, turn, tokens), turn, pace));
  const halves = await Promise.all(asked);
  const body = halves.map(({ sections }) => sections).join("\n\n");
  if (!request.notes) return { body, clipped };

  const notes = halves.flatMap((half) => half.notes).join("\n\n");
  const blocks = notes ? [...request.notes.earlier, notes] : request.notes.earlier;
  const limits = { maxTokens: request.notes.maxTokens, customInstructions: mainBrief.customInstructions };
  return { body, notes, mergedNotes: await mergeNotes(attempt, blocks, limits, pace), clipped };
}

function briefFor(request: SummaryRequest, share: number): Brief {
  return {
    shape: request.kind,
    source: "conversation",
    customInstructions: request.customInstructions?.trim(),
    replaceInstructions: request.replaceInstructions,
    targetTokens: Math.floor(request.targetTokens * share),
    notesTokens: request.notes?.targetTokens,
    // Each half leaves a token for the blank line between them.
    maxTokens: Math.floor(request.maxTokens * share) - (share < 1 ? 1 : 0),
  };
}
