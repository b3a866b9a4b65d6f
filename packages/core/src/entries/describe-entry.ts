import type { Entry, Message, MessageView, Part, Role } from "@turnfold/protocol";
import type { Dependencies } from "../dependencies.ts";
import type { Format } from "../format.ts";
import { extendChain, fingerprintOf } from "../history/fingerprint.ts";
import type { EntryAppended, LoggedEntry } from "../log/events.ts";
import type { Leaf, ThreadConfig } from "../log/state.ts";
import { fingerprintOfEntry } from "../log/upgrade-event.ts";
import { countView } from "../tokens/count-view.ts";
import { modelSurcharge } from "../tokens/model-surcharge.ts";
import { messageOfEntry } from "./entry-message.ts";
import { isCompaction, isContextEdit, isMessage } from "./entry-types.ts";

/** The costly facts about a message. They do not depend on its place, so they can be worked out ahead. */
export interface Measured {
  role: Role;
  fingerprint: string;
  tokens: number;
  /** The part of `tokens` that is calls, results and reasoning. */
  toolTokens: number;
}

export function measureView(
  view: MessageView,
  deps: Dependencies,
  fingerprint = fingerprintOf(view, deps.digest),
): Measured {
  const isTool = ({ type }: Part): boolean =>
    type === "toolCall" || type === "toolResult" || type === "reasoning";
  const count = (parts: Part[]): number => countView({ ...view, parts }, deps.countText);
  const toolParts = view.parts.filter(isTool);
  const toolTokens = toolParts.length === 0 ? 0 : count(toolParts) - count([]);
  return {
    role: view.role,
    fingerprint,
    tokens: toolTokens + count(view.parts.filter((part) => !isTool(part))),
    toolTokens,
  };
}

/** Unless a format can fold them, later system messages would pile up for ever, so they are summarized as notes. */
export const storedRole = (role: Role, format: Format): Role =>
  role === "system" && !format.foldSystem ? "note" : role;

export interface Placement {
  parent: Leaf;
  /** The position that the entry will have. */
  position: number;
  /** Earlier entries, which a compaction or an edit refers to. */
  find(entryId: string): LoggedEntry | undefined;
  /** Of the thread that it joins. An import has none yet. */
  config?: ThreadConfig;
}

/** The event that appends an entry at a place in the tree. */
export function describeEntry(
  entry: Entry,
  place: Placement,
  format: Format,
  deps: Dependencies,
  measured?: Measured,
): EntryAppended {
  const { parent } = place;
  const event: EntryAppended = {
    type: "entry_appended",
    entry,
    parent: parent.position,
    tokens: 0,
    depth: parent.depth,
    chain: parent.chain,
  };
  const measure = (message: Message, ahead?: Measured): Measured => {
    const view = format.view(message);
    const facts = ahead ?? measureView(view, deps);
    const surchargeOf = (ofResults: boolean): number => {
      const parts = view.parts.filter(({ type }) => (type === "toolResult") === ofResults);
      return modelSurcharge({ ...view, parts }, place.config ?? {}, format, deps);
    };
    const ofResults = surchargeOf(true);
    return {
      ...facts,
      tokens: facts.tokens + ofResults + surchargeOf(false),
      toolTokens: facts.toolTokens + ofResults,
    };
  };

  if (isContextEdit(entry)) {
    const target = place.find(entry.targetId);
    const original = target && messageOfEntry(target.entry, format);
    if (!original || !entry.replacement) return event;
    const edited = measure(format.applyEdit(original, entry.replacement));
    const echoOf = fingerprintOfEntry(target, format, deps.digest);
    return { ...event, tokens: edited.tokens, echo: edited.fingerprint, echoOf };
  }

  const message = messageOfEntry(entry, format);
  if (!message) return event;
  const { role, fingerprint, tokens, toolTokens } = measure(message, measured);
  if (isCompaction(entry)) {
    const firstKept = place.find(entry.firstKeptEntryId);
    return { ...event, tokens, echo: fingerprint, keptFrom: firstKept?.position ?? place.position };
  }
  if (role === "system" && parent.depth === 0) return { ...event, role, tokens };
  return {
    ...event,
    role: isMessage(entry) ? storedRole(role, format) : "note",
    tokens,
    ...(toolTokens > 0 && { toolTokens }),
    depth: parent.depth + 1,
    fingerprint,
    chain: extendChain(parent.chain, fingerprint, deps.digest),
  };
}
