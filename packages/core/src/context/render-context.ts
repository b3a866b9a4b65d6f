import type { ContextPlan, Message } from "@turnfold/protocol";
import { messageOfEntry } from "../entries/entry-message.ts";
import type { Format } from "../format.ts";
import { lastChangeAt, type Window } from "./window.ts";

/** What is sent in place of the history's message at `depth`. */
interface Slot {
  depth: number;
  messages: Message[];
  changed: boolean;
}

export interface Rendered {
  summaryMessage: Message | null;
  slots: Slot[];
}

export interface RenderOptions {
  keepsReasoning: boolean;
  /** The caller's own copy of a message, with this request's cache markers. */
  sentAt?(depth: number): Message | undefined;
}

/** Turns a window into messages that its provider accepts. */
export function renderWindow(window: Window, format: Format, options: RenderOptions): Rendered {
  const summaryMessage = window.compaction ? messageOfEntry(window.compaction.entry, format)! : null;
  const dropsReasoning = format.withoutSignedReasoning !== undefined && !options.keepsReasoning;
  const changedAt = dropsReasoning ? lastChangeAt(window.path) : 0;

  const slots = window.items.map(({ logged, message, edited }): Slot => {
    const given = edited ? message : (options.sentAt?.(logged.depth) ?? message);
    const signedEarlier = changedAt > 0 && (logged.position < changedAt || logged.fromOldContext);
    const sent = signedEarlier ? format.withoutSignedReasoning!(given) : given;
    return { depth: logged.depth, messages: sent ? [sent] : [], changed: edited || sent !== given };
  });

  const filled = slots.filter((slot) => slot.messages.length > 0);
  const messages = filled.map((slot) => slot.messages[0]!);
  const offset = summaryMessage ? 1 : 0;
  for (const repair of format.repair(summaryMessage ? [summaryMessage, ...messages] : messages)) {
    const slot = filled[repair.index - offset];
    if (slot) Object.assign(slot, { messages: repair.messages, changed: true });
  }
  const [first] = slots;
  if (first && window.systemRevisions.length > 0) {
    Object.assign(first, { messages: [...window.systemRevisions, ...first.messages], changed: true });
  }
  return { summaryMessage, slots };
}

export function messagesOf(system: readonly Message[], { summaryMessage, slots }: Rendered): Message[] {
  const messages = summaryMessage ? [...system, summaryMessage] : [...system];
  for (const slot of slots) messages.push(...slot.messages);
  return messages;
}

/** The same context, as changes to a caller's history of `length` messages. */
export function planOf(
  { summaryMessage, slots }: Rendered,
  history: { length: number; indexAt(depth: number): number },
): Pick<ContextPlan, "summaryMessage" | "keepFrom" | "replacements"> {
  const keepFrom = slots[0] ? history.indexAt(slots[0].depth) : history.length;
  const replacements: ContextPlan["replacements"] = [];
  let next = keepFrom;
  const dropUpTo = (end: number): void => {
    while (next < end) replacements.push({ index: next++, messages: [] });
  };
  for (const slot of slots) {
    dropUpTo(history.indexAt(slot.depth));
    if (slot.changed) replacements.push({ index: next, messages: slot.messages });
    next++;
  }
  dropUpTo(history.length);
  return { summaryMessage, keepFrom, replacements };
}
