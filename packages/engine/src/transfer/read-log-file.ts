import { setImmediate } from "node:timers/promises";
import { LOG_FORMAT_VERSION } from "@turnfold/core";
import { parseOrRefuse, TurnfoldError } from "@turnfold/protocol";
import { inSlices, parseInSteps } from "@turnfold/slices";
import { z } from "zod";
import { assertNesting } from "../commands/check-input.ts";
import { JsonScale, MOST_RECORD_BYTES } from "../commands/weigh-import.ts";
import type { MemoryClaim } from "../memory-share.ts";
import { tooLargeForMemory } from "../memory.ts";
import type { Runtime } from "../runtime.ts";
import { Checksum, END_TYPE, HEADER_TYPE } from "./log-file.ts";

const SLICE_MS = 10;
/** How deep a caller's value may lie in an event. */
const EVENT_LEVELS = 5;

const headerSchema = z.object({
  type: z.literal(HEADER_TYPE),
  formatVersion: z
    .int()
    .max(LOG_FORMAT_VERSION, `this Turnfold reads logs up to format ${LOG_FORMAT_VERSION}. Upgrade Turnfold`),
  events: z.int().positive(),
});
const endSchema = z.object({ type: z.literal(END_TYPE), sha256: z.string() });

export const invalid = (problem: string): TurnfoldError => new TurnfoldError("invalid_request", problem);

/** Hands each event of an exported log to `take`, unchecked, and resolves only if the file is whole and unchanged. */
export async function readLogFile(
  runtime: Runtime,
  chunks: AsyncIterable<string>,
  memory: MemoryClaim,
  take: (record: unknown, json: string) => Promise<void>,
): Promise<void> {
  const roomier = {
    ...runtime,
    limits: { ...runtime.limits, nesting: runtime.limits.nesting + EVENT_LEVELS },
  };
  const checksum = new Checksum();
  let [expected, taken, hasEnded] = [0, 0, false];
  const cutShort = (): TurnfoldError =>
    invalid(`The log is cut short: it has ${taken} of its ${expected} events, and no end line`);

  for await (const { text, number, isLast } of linesOf(chunks, memory)) {
    try {
      if (hasEnded) throw invalid("comes after the log's end line. A file holds one session");
      const record = await inSlices(parseInSteps(text)).catch(() => undefined);
      if (record === undefined)
        throw isLast && expected > 0
          ? cutShort()
          : invalid("is not JSON. An exported log has one JSON object on each line, and nothing else");
      assertNesting(roomier, record, "The event");
      if ((record as { type?: unknown } | null)?.type === END_TYPE) {
        if (taken !== expected) throw invalid(`the log has ${taken} events, and its header says ${expected}`);
        if (parseOrRefuse(endSchema, record).sha256 !== checksum.finish())
          throw invalid("sha256: does not match, so the log was changed after its export");
        hasEnded = true;
        continue;
      }
      const json = await inSlices(checksum.add(record));
      if (expected === 0) expected = parseOrRefuse(headerSchema, record).events;
      else {
        await take(record, json);
        taken++;
      }
    } catch (error) {
      const isAboutLine =
        error instanceof TurnfoldError && ["invalid_request", "too_large"].includes(error.code);
      throw isAboutLine ? new TurnfoldError(error.code, `line ${number}: ${error.message}`) : error;
    }
  }
  if (!hasEnded) throw cutShort();
}

/** The lines that are not blank. Each is weighed as it comes, before it is parsed. */
async function* linesOf(
  chunks: AsyncIterable<string>,
  memory: MemoryClaim,
): AsyncGenerator<{ text: string; number: number; isLast?: true }> {
  let [line, scale, number] = ["", new JsonScale(), 1];
  let sliceEnd = performance.now() + SLICE_MS;
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        const text = line.trim();
        if (text) yield { text, number };
        [line, scale, number] = ["", new JsonScale(), number + 1];
      }
      line += piece;
      scale.add(piece);
      if (scale.bytes > MOST_RECORD_BYTES)
        throw tooLargeForMemory(`Line ${number}`, MOST_RECORD_BYTES, "Import the Pi export of a part of it");
      memory.growTo(scale.bytes);
      if (performance.now() < sliceEnd) continue;
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  if (line.trim()) yield { text: line.trim(), number, isLast: true };
}
