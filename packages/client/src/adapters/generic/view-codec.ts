import type { MessageView, Part, ToolResultPart } from "@turnfold/protocol";
import type { MessageCodec } from "../../keeper/codec.ts";
import { alignParts, type Revision } from "./align-parts.ts";
import { textIn } from "./parts.ts";

/** What an adapter provides for a framework whose messages are not in any provider's format. */
export interface ViewMapping<Item> {
  toView(item: Item): MessageView;
  essence?(item: Item): unknown;
  /** A copy with the revisions applied, one for each part of its view, and all other fields as they were. */
  revise(item: Item, revisions: Revision[]): Item;
  userMessage(text: string): Item;
  /** The result for a call that never got one. */
  placeholder(result: ToolResultPart, text: string, earlier: readonly Item[]): Item;
}

export function viewCodec<Item>(mapping: ViewMapping<Item>): MessageCodec<Item> {
  function create(parts: Part[], earlier: readonly Item[]): Item[] {
    return parts.map((part) =>
      part.type === "toolResult"
        ? mapping.placeholder(part, textIn(part.content), earlier)
        : mapping.userMessage(textIn([part])),
    );
  }

  return {
    format: "generic",
    encode: (item) => mapping.toView(item),
    essence: (item) => mapping.essence?.(item),
    decode(messages, history, position = -1) {
      const earlier = history.slice(0, position + 1);
      const original = earlier.at(-1);
      const view = original && mapping.toView(original);
      const views = messages as MessageView[];
      const ownIndex = views.findIndex(({ role }) => role === view?.role);
      return views.flatMap(({ parts }, index) => {
        if (!view || index !== ownIndex) return create(parts, earlier);
        const revisions = alignParts(view.parts, parts);
        return revisions.every((how) => how === "keep") ? [original] : [mapping.revise(original, revisions)];
      });
    },
  };
}
