import type { Entry, Message, MessageView, Role } from "@turnfold/protocol";
import type { Format } from "../format.ts";
import { extendChain, fingerprintOf } from "../history/fingerprint.ts";
import { ROOT } from "../log/evolve.ts";
import type { EntryAppended, LoggedEntry } from "../log/events.ts";
import type { Leaf } from "../log/state.ts";
import type { Surroundings } from "../surroundings.ts";
import { countView } from "../tokens/count-view.ts";
import { messageOfEntry } from "./entry-message.ts";
import { isCompaction, isContextEdit, isMessage } from "./entry-types.ts";

/** The costly facts about a message. They do not depend on its place, so they can be worked out ahead. */
export interface Measured {
  role: Role;
  fingerprint: string;
  tokens: number;
}

export function measureView(view: MessageView, world: Surroundings): Measured {
  return {
    role: view.role,
    fingerprint: fingerprintOf(view, world.digest),
    tokens: countView(view, world.countText),
  };
}

export const leafAt = (logged: LoggedEntry | undefined): Leaf =>
  logged
    ? { id: logged.entry.id, position: logged.position, chain: logged.chain, depth: logged.depth }
    : ROOT;

export interface Placement {
  parent: Leaf;
  /** The position that the entry will have. */
  position: number;
  /** Earlier entries, which a compaction or an edit refers to. */
  find(entryId: string): LoggedEntry | undefined;
}

/** The event that appends an entry at a place in the tree. */
export function describeEntry(
  entry: Entry,
  place: Placement,
  format: Format,
  world: Surroundings,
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
  const measure = (message: Message): Measured => measureView(format.view(message), world);

  if (isContextEdit(entry)) {
    const target = place.find(entry.targetId);
    const original = target && messageOfEntry(target.entry, format);
    if (!original || !entry.replacement) return event;
    const edited = measure(format.applyEdit(original, entry.replacement));
    return {
      ...event,
      tokens: edited.tokens,
      echo: edited.fingerprint,
      echoOf: fingerprintOf(format.view(original), world.digest),
    };
  }

  const message = messageOfEntry(entry, format);
  if (!message) return event;
  const { role, fingerprint, tokens } = measured ?? measure(message);

  if (isCompaction(entry)) {
    const firstKept = place.find(entry.firstKeptEntryId);
    return { ...event, tokens, echo: fingerprint, keptFrom: firstKept?.position ?? place.position };
  }
  if (role === "system" && parent.depth === 0) return { ...event, role, tokens };
  // Unless a format can fold them, later system messages would pile up for ever, so they are summarized.
  const isNote = !isMessage(entry) || (role === "system" && !format.foldSystem);
  return {
    ...event,
    role: isNote ? "note" : role,
    tokens,
    depth: parent.depth + 1,
    chain: extendChain(parent.chain, fingerprint, world.digest),
  };
}
