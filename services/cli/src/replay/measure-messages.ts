import { asText, countView, type Format } from "@turnfold/core";
import { countText } from "@turnfold/formats";
import type { Message } from "@turnfold/protocol";
import type { Billable } from "./bill.ts";
import { readableText } from "./used-names.ts";

export interface Measured extends Billable {
  /** What the model can read in it. */
  text: string;
}

export type Measure = (message: Message) => Measured;

/** Counts each message once, and gives messages with the same content the same object. */
export function createMeasure(format: Format): Measure {
  const byObject = new WeakMap<Message, Measured>();
  const byContent = new Map<string, Measured>();
  return (message) => {
    let measured = byObject.get(message);
    if (measured) return measured;
    const view = format.view(message);
    const content = JSON.stringify(view);
    measured = byContent.get(content) ?? { tokens: countView(view, countText), text: readableText(view) };
    byContent.set(content, measured);
    byObject.set(message, measured);
    return measured;
  };
}

/** The system prompt and the tools, where they are sent apart from the messages. */
export function measurePrompt({ system, tools }: { system?: unknown; tools?: unknown[] }): Measured {
  const text = asText(system) + asText(tools);
  return { tokens: countText(text), text };
}
