import type { GenericMessage, ToolResultPart } from "@turnfold/protocol";
import { copyJson } from "@turnfold/protocol/json";
import type { MessageCodec } from "../../keeper/codec.ts";
import { alignParts, type Revision } from "./align-parts.ts";
import { textIn } from "./parts.ts";

/** What an adapter provides for a framework whose messages are not in any provider's format. */
export interface ViewMapping<Item> {
  toView(item: Item): GenericMessage;
  essence?(item: Item): unknown;
  /** A copy with the revisions applied, one for each part of its view, and all other fields as they were. */
  revise(item: Item, revisions: Revision[]): Item;
  /** Without the signed reasoning in its metadata. The same object if it has none. */
  unsigned(item: Item): Item;
  textMessage(role: "user" | "assistant", text: string): Item;
  /** Builds the item whose view had this `setting`. */
  fromSetting(setting: unknown): Item;
  /** The result for a call that never got one. */
  placeholder(result: ToolResultPart, text: string, earlier: readonly Item[]): Item;
}

export function viewCodec<Item>(mapping: ViewMapping<Item>): MessageCodec<Item> {
  function create({ role, parts, setting }: GenericMessage, earlier: readonly Item[]): Item[] {
    if (setting !== undefined) return [mapping.fromSetting(copyJson(setting))];
    return parts.map((part) =>
      part.type === "toolResult"
        ? mapping.placeholder(part, textIn(part.content), earlier)
        : mapping.textMessage(role === "assistant" ? role : "user", textIn([part])),
    );
  }

  return {
    format: "generic",
    encode(item) {
      const view = mapping.toView(item);
      return view.role === "assistant" && mapping.unsigned(item) !== item ? { ...view, signed: true } : view;
    },
    essence: (item) => mapping.essence?.(item),
    decode(messages, history, position = -1) {
      const earlier = history.slice(0, position + 1);
      const original = earlier.at(-1);
      const view = original && mapping.toView(original);
      const views = messages as GenericMessage[];
      const ownIndex = view ? indexOfOwn(views, view) : -1;
      return views.flatMap((message, index) => {
        if (!view || index !== ownIndex) return create(message, earlier);
        const revisions = alignParts(view.parts, message.parts);
        const revised = revisions.every((how) => how === "keep")
          ? original
          : mapping.revise(original, revisions);
        return [message.signed ? revised : mapping.unsigned(revised)];
      });
    },
  };
}

/** Settings from before the summary come first, and may have a message of the assistant's between them. */
function indexOfOwn(replacement: readonly GenericMessage[], own: GenericMessage): number {
  const lastSetting = replacement.findLastIndex(({ setting }) => setting !== undefined);
  if (own.setting !== undefined) return lastSetting;
  return replacement.findIndex(({ role }, index) => index > lastSetting && role === own.role);
}
