import { type Format, isCompaction, messageOfEntry } from "@turnfold/core";
import { type ConversationFile, formatNamed, isSavedMessage } from "@turnfold/formats";
import type { Entry, Message, MessageView, Role } from "@turnfold/protocol";

/** The seconds before a message, where a file has no times. */
export const ASSUMED_SECONDS = { user: 60, other: 5 };

export interface RecordedMessage {
  message: Message;
  view: MessageView;
  /** In milliseconds since 1970. */
  at: number;
}

/** One call of the agent's model. */
export interface RecordedCall {
  /** What came after the previous reply. */
  input: RecordedMessage[];
  reply: RecordedMessage[];
  at: number;
}

export interface Recording {
  format: Format;
  system?: string | unknown[];
  tools?: unknown[];
  model?: string;
  hasTimes: boolean;
  calls: RecordedCall[];
}

interface SavedMessage {
  message: Message;
  at?: number | undefined;
}

/** A file's current branch as a series of model calls, without the compactions and the usage that it recorded. */
export function recordingOf(file: ConversationFile): Recording {
  const format = formatNamed(file.format);
  const saved: SavedMessage[] =
    file.kind === "pi-session" ? branchMessages(file.entries, format) : file.history.filter(isSavedMessage);
  const { system, tools, model } = file.kind === "pi-session" ? ({} as Partial<Recording>) : file;
  const repliedBy = saved.map(({ message }) => format.embeddedCall?.(message)?.model).findLast(Boolean);
  return {
    format,
    system,
    tools,
    model: model ?? repliedBy,
    hasTimes: saved.some(({ at }) => at !== undefined),
    calls: splitCalls(timed(repaired(saved, format), format)),
  };
}

function branchMessages(entries: readonly Entry[], format: Format): SavedMessage[] {
  const messages: SavedMessage[] = [];
  let wanted = entries.at(-1)?.id ?? null;
  for (const entry of entries.toReversed()) {
    if (entry.id !== wanted) continue;
    wanted = entry.parentId;
    const message = isCompaction(entry) ? undefined : messageOfEntry(entry, format);
    if (message) messages.push({ message, at: Date.parse(entry.timestamp) });
  }
  return messages.reverse();
}

/** Done once for all policies, so that each sends the same results for calls that were never answered. */
function repaired(saved: readonly SavedMessage[], format: Format): SavedMessage[] {
  const repairs = format.repair(saved.map(({ message }) => message));
  const replacements = new Map(repairs.map(({ index, messages }) => [index, messages]));
  return saved.flatMap(({ message, at }, index) =>
    (replacements.get(index) ?? [message]).map(({ usage: _usage, ...rest }) => ({ message: rest, at })),
  );
}

/** Time never runs backwards, whatever a file says. */
function timed(saved: readonly SavedMessage[], format: Format): RecordedMessage[] {
  const start = saved.find(({ at }) => at !== undefined)?.at;
  const assumedMs = (role: Role): number =>
    start === undefined ? 1000 * ASSUMED_SECONDS[role === "user" ? "user" : "other"] : 0;
  let now = start ?? Date.now();
  return saved.map(({ message, at }) => {
    const view = format.view(message);
    now = Math.max(now, at ?? now + assumedMs(view.role));
    return { message, view, at: now };
  });
}

function splitCalls(messages: readonly RecordedMessage[]): RecordedCall[] {
  const calls: RecordedCall[] = [];
  let input: RecordedMessage[] = [];
  for (const [index, recorded] of messages.entries()) {
    const previous = messages[index - 1];
    if (recorded.view.role !== "assistant" || !previous) input.push(recorded);
    else if (input.length === 0 && !previous.view.unsent) calls.at(-1)!.reply.push(recorded);
    else {
      calls.push({ input, reply: [recorded], at: previous.at });
      input = [];
    }
  }
  return calls;
}
