import type { Message, MessageView } from "@turnfold/protocol";
import type { RepairRules } from "./repair-rules.ts";

/** A tool call or a tool result, reduced to what pairing needs. */
export type Link = { type: "call"; id: string; name: string } | { type: "result"; id: string };

/** What pairing needs to know about a message. It is small enough to cache for every message. */
export interface Outline {
  /** Set if the message had to be tidied. */
  tidied?: Message | null;
  /** `reply` starts a model's reply, and `turn` is any other message that ends the wait for results. */
  kind: "reply" | "fragment" | "results" | "turn" | "aside";
  links: Link[];
  runningCallIds: ReadonlySet<string> | undefined;
  hidesCalls: boolean;
}

export function outline(given: Message, rules: RepairRules): Outline {
  const message = rules.tidy ? rules.tidy(given) : given;
  if (!message)
    return { tidied: null, kind: "aside", links: [], runningCallIds: undefined, hidesCalls: false };
  const view = rules.view(message);
  const running = rules.runningCallIds?.(message);
  return {
    tidied: message === given ? undefined : message,
    kind: rules.isAside?.(message, view) ? "aside" : kindOf(view),
    links: view.unsent ? [] : linksOf(view),
    runningCallIds: running?.length ? new Set(running) : undefined,
    hidesCalls: rules.hidesCalls?.(message) ?? false,
  };
}

function kindOf(view: MessageView): Outline["kind"] {
  if (view.role === "assistant") return view.fragment ? "fragment" : "reply";
  if (view.unsent) return "aside";
  return view.role === "tool" ? "results" : "turn";
}

function linksOf(view: MessageView): Link[] {
  return view.parts.flatMap((part): Link[] => {
    if (part.type === "toolCall") return [{ type: "call", id: part.id, name: part.name }];
    return part.type === "toolResult" ? [{ type: "result", id: part.callId }] : [];
  });
}
