import { randomUUID } from "node:crypto";
import { textOf } from "@turnfold/core";
import { parseOrRefuse, type ToolResultPart } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import { z } from "zod";
import type { Block } from "../../content/blocks.ts";
import { type JsonObject } from "../../content/json.ts";
import { type PlacedRecord, type SavedList, timeOf } from "./source.ts";
import type { TracedMessage, TracedPart } from "./traced-message.ts";
import { isSentToModel, isToolPart, partOf, resultOf, revisedPart } from "./ui-parts.ts";

const uiMessageSchema = z.looseObject({
  role: z.enum(["system", "user", "assistant"]),
  parts: z.array(z.looseObject({ type: z.string() })),
});
type UiMessage = z.infer<typeof uiMessageSchema>;

const GENERIC_PARTS = new Set<unknown>(["toolCall", "toolResult", "image", "other"]);

/** Plain text reads the same in the `generic` format, and is told from it by its ids. */
export function areUiMessages(records: readonly PlacedRecord[]): boolean {
  const lists = records.map(({ record }) => record.parts).filter((parts) => Array.isArray(parts));
  const parts = lists.flat().filter((part): part is Block => isObject(part) && typeof part.type === "string");
  if (parts.some((part) => isToolPart(part) || !isSentToModel(part) || part.url !== undefined)) return true;
  return (
    parts.length > 0 &&
    !parts.some(({ type, source }) => GENERIC_PARTS.has(type) || source !== undefined) &&
    records.every(({ record }) => "id" in record && uiMessageSchema.shape.role.safeParse(record.role).success)
  );
}

/** Reads the AI SDK's `UIMessage`s as `generic` messages: one for each step, and one for its results. */
export function readUiMessages(records: readonly PlacedRecord[]): SavedList {
  const history = records.flatMap(({ record, place }, savedAt) => {
    const saved = parseOrRefuse(uiMessageSchema, record, place);
    const at = timeOf(saved.createdAt ?? metadataOf(saved).createdAt);
    return stepsOf(saved).map((step) => ({ message: { ...step, savedAt }, place, at }));
  });
  const model = records
    .map(({ record }) => metadataOf(record).model)
    .findLast((name) => typeof name === "string");
  return {
    format: "generic",
    history,
    model,
    toRecords: (context) => toUiMessages(context as TracedMessage[], records),
  };
}

const metadataOf = ({ metadata }: JsonObject): JsonObject => (isObject(metadata) ? metadata : {});

function stepsOf({ role, parts }: UiMessage): TracedMessage[] {
  const steps: Array<{ said: TracedPart[]; results: TracedPart[] }> = [{ said: [], results: [] }];
  for (const [savedAt, part] of parts.entries()) {
    if (part.type === "step-start" && steps.at(-1)!.said.length > 0) steps.push({ said: [], results: [] });
    if (!isSentToModel(part)) continue;
    const result = resultOf(part);
    steps.at(-1)!.said.push({ ...partOf(part), savedAt });
    if (result) steps.at(-1)!.results.push({ ...result, savedAt });
  }
  const messages = steps
    .flatMap(({ said, results }): TracedMessage[] => [
      { role, parts: said },
      { role: "tool", parts: results },
    ])
    .filter((message) => message.parts.length > 0);
  return messages.length > 0 ? messages : [{ role, parts: [], unsent: true }];
}

function toUiMessages(context: readonly TracedMessage[], records: readonly PlacedRecord[]): unknown[] {
  // A call with no result stays open in its own part, so it needs no placeholder.
  const wanted = context.filter(({ role, savedAt }) => role !== "tool" || savedAt !== undefined);
  const groups = Map.groupBy(wanted, (message) => message.savedAt ?? message);
  return [...groups].map(([origin, messages]) => {
    const parts = messages.flatMap((message) => message.parts);
    if (typeof origin !== "number")
      return { id: randomUUID(), role: origin.role, parts: [{ type: "text", text: textOf(parts) }] };
    const saved = records[origin]!.record as UiMessage;
    return { ...saved, parts: keptParts(saved.parts, parts) };
  });
}

/** The cut may fall between the steps of one message. What is only for the screen stays with its step. */
function keptParts(saved: readonly Block[], kept: readonly TracedPart[]): Block[] {
  const results = new Map<unknown, ToolResultPart>();
  for (const part of kept)
    if (part.type === "toolResult" && part.savedAt !== undefined) results.set(part.savedAt, part);
  const first = kept.find(({ savedAt }) => savedAt !== undefined)?.savedAt ?? 0;
  const stepStart = saved.slice(0, first).findLastIndex(({ type }) => type === "step-start");
  let next = saved.slice(0, Math.max(0, stepStart)).some(isSentToModel) ? stepStart : 0;
  const screenPartsUpTo = (end: number): Block[] => {
    const passed = saved.slice(next, end).filter((part) => !isSentToModel(part));
    next = end;
    return passed;
  };
  const parts = kept
    .filter(({ type }) => type !== "toolResult")
    .flatMap((part) =>
      part.savedAt === undefined
        ? [{ type: "text", text: textOf([part]) }]
        : [
            ...screenPartsUpTo(part.savedAt),
            revisedPart(saved[part.savedAt]!, part, results.get(part.savedAt)),
          ],
    );
  return [...parts, ...screenPartsUpTo(saved.length)];
}
