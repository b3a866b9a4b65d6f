import { type Message, parseOrRefuse } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import { z } from "zod";
import { type JsonObject } from "../../content/json.ts";
import {
  isSavedMessage,
  type PlacedRecord,
  type SavedCompaction,
  type SavedConversation,
  type SavedItem,
  type SavedMessage,
  timeOf,
} from "./source.ts";

const optionalText = z.string().nullish();
const itemSchema = z.looseObject({ type: z.string() });
const metaSchema = z.object({
  cwd: optionalText,
  base_instructions: z.object({ text: z.string() }).nullish(),
});
const turnSchema = z.object({ model: optionalText });
const compactedSchema = z.object({
  message: optionalText,
  replacement_history: z.array(itemSchema).nullish(),
});
const rollbackSchema = z.object({ num_turns: z.int().nonnegative() });

/** Codex sends these as the user's messages, but they open no turn. */
const PUT_IN_BY_CODEX =
  /^\s*(# AGENTS\.md instructions|<(environment_context|user_instructions|skill|user_shell_command|turn_aborted|subagent_notification)>)/;
const ENCRYPTED_SUMMARY =
  "Codex compacted the conversation here. Its summary is encrypted, in an item below.";

/** Early versions wrote the items bare, between lines with a `record_type`. */
export const isCodexRollout = (records: readonly PlacedRecord[]): boolean =>
  records.some(
    ({ record }) =>
      record.record_type === "state" ||
      (isObject(record.payload) && (record.type === "session_meta" || record.type === "response_item")),
  );

/** Reads a Codex rollout as Responses items. Its events repeat the items for the screen, and are left out. */
export function readCodex(records: readonly PlacedRecord[]): SavedConversation {
  const history: SavedItem[] = [];
  let meta: z.infer<typeof metaSchema> | undefined;
  let model: string | undefined;
  for (const { record, place } of records) {
    const { type, payload } = record;
    const at = timeOf(record.timestamp);
    const parse = <Value>(schema: z.ZodType<Value>): Value =>
      parseOrRefuse(schema, payload, `${place}: payload`);
    if (type === "session_meta") meta ??= parse(metaSchema);
    else if (type === "turn_context") model = parse(turnSchema).model ?? model;
    else if (type === "response_item") history.push(...savedItem(parse(itemSchema), place, at));
    else if (type === "compacted") history.push(compactionOf(parse(compactedSchema), place, at));
    else if (isObject(payload) && payload.type === "thread_rolled_back")
      rollBack(history, parse(rollbackSchema).num_turns);
    else if (type !== undefined && payload === undefined) history.push(...savedItem(record, place, at));
  }
  const system = meta?.base_instructions?.text;
  return { format: "openai-responses", history, system, model, cwd: meta?.cwd ?? undefined };
}

function savedItem(item: JsonObject, place: string, at: number | undefined): SavedMessage[] {
  // Codex keeps these for itself, and sends them to no model.
  if (item.type === "ghost_snapshot" || item.type === "other") return [];
  const message = {
    ...item,
    ...(item.type === "compaction_summary" && { type: "compaction" }),
    ...(item.type === "function_call_output" && isObject(item.output) && { output: item.output.content }),
  };
  return [{ message, place, at }];
}

function compactionOf(
  { message, replacement_history: replacement }: z.infer<typeof compactedSchema>,
  place: string,
  at: number | undefined,
): SavedCompaction {
  const restated = (replacement ?? [])
    .filter((item) => !(message && firstText(item).endsWith(message)))
    .flatMap((item) => savedItem(item, place, at));
  return { summary: message || ENCRYPTED_SUMMARY, restated, at };
}

function rollBack(history: SavedItem[], turns: number): void {
  const opensTurn = (item: SavedItem): boolean =>
    isSavedMessage(item) && item.message.role === "user" && !PUT_IN_BY_CODEX.test(firstText(item.message));
  for (let left = turns; left > 0; left--) {
    const start = history.findLastIndex(opensTurn);
    if (start < 0) return;
    history.length = start;
  }
}

function firstText({ content }: Message): string {
  const first: unknown = Array.isArray(content) ? content[0] : undefined;
  return isObject(first) && typeof first.text === "string" ? first.text : "";
}
