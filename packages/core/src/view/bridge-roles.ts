import type { Message } from "@turnfold/protocol";
import type { Format } from "../format.ts";
import type { Slot } from "./render.ts";

/**
 * Puts an assistant's turn before a user message that follows a user message or a result, where one of the two is
 * ours. What the caller itself sends in a row, its provider takes.
 */
export function bridgeRoles(slots: readonly Slot[], ours: ReadonlySet<Message>, format: Format): void {
  let previous: { slot: Slot; message: Message } | undefined;
  for (const slot of slots) {
    for (const message of slot.messages) {
      if (
        previous &&
        (ours.has(previous.message) || ours.has(message)) &&
        clash(previous.message, message, format)
      ) {
        // A plan has the summary as one message, so a bridge before it goes with the message ahead.
        const host = slot.isSummary ? previous.slot : slot;
        const place = host === slot ? slot.messages.indexOf(message) : host.messages.length;
        Object.assign(host, { messages: host.messages.toSpliced(place, 0, format.bridge!), changed: true });
      }
      previous = { slot, message };
    }
  }
}

function clash(first: Message, second: Message, format: Format): boolean {
  const { role, parts } = format.view(second);
  if (role !== "user" || parts.some(({ type }) => type === "toolResult")) return false;
  return ["user", "tool"].includes(format.view(first).role);
}
