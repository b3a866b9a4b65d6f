import { type FormatName, type Message, parseOrRefuse, TurnfoldError } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import { z } from "zod";
import type { JsonObject } from "../content/json.ts";
import { inFormat, notAlone, readMessageList } from "./read-message-list.ts";
import { unreadKind } from "./refusal.ts";
import { refuseUnreadKinds } from "./refuse-unread-kinds.ts";
import { isClaudeCodeTranscript, readClaudeCode } from "./sources/claude-code.ts";
import { isCodexRollout, readCodex } from "./sources/codex.ts";
import type { PlacedRecord, SavedConversation } from "./sources/source.ts";
import { asRecord, type FileValue, listed } from "./split-records.ts";

export interface SavedFile extends SavedConversation {
  tools?: unknown[] | undefined;
  /** The top-level JSON values of a file that holds a context in place of this conversation. */
  toValues(context: readonly Message[]): unknown[];
}

const systemSchema = z.union([z.string(), z.array(z.unknown())]).nullish();
const envelopeSchema = z.object({
  system: systemSchema,
  instructions: systemSchema,
  tools: z.array(z.unknown()).nullish(),
  model: z.string().nullish(),
});

const placed = (values: readonly FileValue[]): PlacedRecord[] =>
  values.map(({ value, place }) => ({ record: asRecord(value, place), place }));

/** Reads the top-level values of any file but a Pi session. The messages are still to be validated. */
export function readMessagesFile(values: readonly FileValue[], formatName?: FormatName): SavedFile {
  const only = values.length === 1 ? values[0]!.value : undefined;
  const saved =
    isObject(only) && only.role === undefined && only.type === undefined
      ? readEnvelope(only, formatName)
      : readRecords(Array.isArray(only) ? listed(only, "messages") : values, Array.isArray(only), formatName);
  if (saved.history.length === 0) throw new TurnfoldError("invalid_request", "The file holds no messages");
  return saved;
}

function readRecords(values: readonly FileValue[], isArray: boolean, formatName?: FormatName): SavedFile {
  const nested = values.find(({ value }) => Array.isArray(value));
  if (nested) throw notAlone(nested.place);
  const records = placed(values);
  // Neither program has a documented way to take a compacted file back, so a request body is written.
  if (isClaudeCodeTranscript(records)) {
    const saved = inFormat(readClaudeCode(records), "a Claude Code transcript", formatName);
    return { ...saved, toValues: (messages) => [{ model: saved.model, messages }] };
  }
  if (isCodexRollout(records)) {
    const saved = inFormat(readCodex(records), "a Codex rollout", formatName);
    return { ...saved, toValues: (input) => [{ model: saved.model, instructions: saved.system, input }] };
  }
  const list = readMessageList(records, formatName);
  return { ...list, toValues: (context) => (isArray ? [list.toRecords(context)] : list.toRecords(context)) };
}

function readEnvelope(envelope: JsonObject, formatName: FormatName | undefined): SavedFile {
  // LangGraph saves a thread's state under `values`.
  const { values: state } = envelope;
  if (!envelope.messages && isObject(state) && Array.isArray(state.messages)) {
    const saved = readEnvelope(state, formatName);
    return { ...saved, toValues: (context) => [{ ...envelope, values: saved.toValues(context)[0] }] };
  }
  const keys = ["messages", "input"].filter((name) => Array.isArray(envelope[name]));
  if (keys.length > 1 && !formatName) {
    throw new TurnfoldError(
      "invalid_request",
      'The file has both "messages" and "input"; choose with --format',
    );
  }
  const key = formatName === "openai-responses" ? keys.at(-1) : keys[0];
  const hasRole = (message: unknown): boolean => isObject(message) && message.role !== undefined;
  if (!key || !(envelope[key] as unknown[]).some(hasRole)) refuseUnreadKinds([envelope]);
  if (!key) throw unreadKind('is an object with no "messages" or "input" list');
  const ofPlainText = key === "input" ? "openai-responses" : envelope.system ? "anthropic" : undefined;
  const list = readMessageList(placed(listed(envelope[key] as unknown[], key)), formatName, ofPlainText);
  const { system, instructions, tools, model } = parseOrRefuse(
    envelopeSchema,
    asRecord(envelope, "The file"),
  );
  return {
    ...list,
    system: system ?? instructions ?? undefined,
    tools: tools ?? undefined,
    model: model ?? list.model,
    toValues: (context) => [{ ...envelope, [key]: list.toRecords(context) }],
  };
}
