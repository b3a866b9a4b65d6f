import type { CountText, SpanMessage } from "@turnfold/core";
import type { Clipping } from "@turnfold/protocol";
import type { SplitSpan } from "../split-span.ts";
import type { Pace } from "./pace.ts";
import { PassageReader } from "./read-passages.ts";
import { renderPassage } from "./render-passage.ts";
import { type Segment, toSegments } from "./segments.ts";

export interface Transcript {
  main: Segment[];
  turn: Segment[];
  clipped: Clipping;
}

/** Words stay whole, and each output or argument keeps its head and tail. */
export async function buildTranscript(
  span: SplitSpan,
  countText: CountText,
  pace: Pace,
): Promise<Transcript> {
  const reader = new PassageReader();
  const clipped = { toolResults: 0, toolArguments: 0, repeats: 0, attachments: 0, characters: 0 };
  const segmentsOf = async (messages: readonly SpanMessage[]): Promise<Segment[]> => {
    const segments: Segment[][] = [];
    for (const passage of await reader.read(messages, pace))
      segments.push(await toSegments(passage.label, renderPassage(passage, clipped), countText, pace));
    return segments.flat();
  };
  const main = await segmentsOf(span.main);
  const turn = await segmentsOf(span.turn);
  return { main, turn, clipped: { ...clipped, attachments: reader.attachments } };
}
