import { MISSING_RESULT_TEXT, perObject, type Repair, textOf } from "@turnfold/core";
import type { Message, Part } from "@turnfold/protocol";
import { outline, type Outline } from "./outline.ts";
import { type Call, type Group, pairCalls, type Position } from "./pair-calls.ts";
import type { RepairRules } from "./repair-rules.ts";

const STRAY_RESULT_LEAD_IN =
  "[A tool's result arrived out of turn. What follows is its output, not the user's words.]";
/** Leaves room for a suffix within the 40 characters that Chat Completions allows an id. */
const ID_STEM_LENGTH = 30;

/** Builds a format's `repair`. */
export function createRepair(rules: RepairRules): (messages: readonly Message[]) => Repair[] {
  const known = perObject<Message, Outline>();
  const outlineOf = (message: Message): Outline => known(message, () => outline(message, rules));
  return (messages) => new ContextRepair(messages, messages.map(outlineOf), rules).run();
}

interface Change {
  before: Message[];
  ids?: Array<string | null>;
  after: Message[];
}

class ContextRepair {
  readonly #messages: readonly Message[];
  readonly #outlines: readonly Outline[];
  readonly #rules: RepairRules;
  readonly #changes = new Map<number, Change>();
  readonly #linkParts = new Map<number, Part[]>();
  readonly #usedIds = new Set<string>();
  #renamed = 0;

  constructor(messages: readonly Message[], outlines: readonly Outline[], rules: RepairRules) {
    this.#messages = messages;
    this.#outlines = outlines;
    this.#rules = rules;
  }

  run(): Repair[] {
    for (const group of pairCalls(this.#outlines, this.#rules.agentAnswersLastCalls)) this.#mend(group);
    const repairs: Repair[] = [];
    for (const [index, { tidied }] of this.#outlines.entries()) {
      if (tidied !== undefined || this.#changes.has(index))
        repairs.push({ index, messages: this.#standIns(index) });
    }
    return repairs;
  }

  #mend(group: Group): void {
    if (this.#rules.uniqueCallIds === "reply") this.#usedIds.clear();
    const placeholders: Message[] = [];
    const notes: string[] = [];
    let isWaiting = false;
    for (const call of group.calls) {
      const isAnswered = call.running || call.results.length > 0;
      if (!isAnswered && group.open) {
        isWaiting = true;
        continue;
      }
      const id = this.#uniqueId(call);
      if (isAnswered) continue;
      const placeholder = this.#rules.missingResult({ id, name: call.name }, this.#message(call.index));
      if (placeholder) placeholders.push(placeholder);
      else notes.push(`[The assistant called ${this.#remove(call)}]\n${MISSING_RESULT_TEXT}`);
    }
    for (const stray of group.strays) notes.push(`${STRAY_RESULT_LEAD_IN}\n${this.#remove(stray)}`);
    if (placeholders.length > 0) this.#place(placeholders, group.lastIndex);
    // A note is a user message, and none may stand between calls and their results. So it waits for the results.
    if (isWaiting) return;
    for (const note of notes)
      this.#change(group.lastIndex).after.push(this.#rules.userMessage(note.toWellFormed()));
  }

  /** Placeholders follow the real results and precede the user's words. */
  #place(placeholders: Message[], lastIndex: number): void {
    const kind = this.#outlines[lastIndex]?.kind;
    const joinsNext =
      this.#rules.join && kind !== "results" && this.#outlines[lastIndex + 1]?.kind === "turn";
    if (kind === "turn") this.#change(lastIndex).before = placeholders;
    else if (joinsNext) this.#change(lastIndex + 1).before = placeholders;
    else this.#change(lastIndex).after = placeholders;
  }

  /** A new id depends only on what precedes it, so the provider's prompt cache survives later turns. */
  #uniqueId(call: Call): string {
    let { id } = call;
    while (this.#usedIds.has(id)) id = `${call.id.slice(0, ID_STEM_LENGTH)}_${++this.#renamed}`;
    this.#usedIds.add(id);
    if (id !== call.id) for (const position of [call, ...call.results]) this.#setId(position, id);
    return id;
  }

  /** Takes a call or result out of its message, and returns its text. */
  #remove(position: Position): string {
    this.#setId(position, null);
    let parts = this.#linkParts.get(position.index);
    if (!parts) {
      const view = this.#rules.view(this.#message(position.index));
      parts = view.parts.filter(({ type }) => type === "toolCall" || type === "toolResult");
      this.#linkParts.set(position.index, parts);
    }
    return textOf(parts.slice(position.link, position.link + 1));
  }

  #setId({ index, link }: Position, id: string | null): void {
    const change = this.#change(index);
    change.ids ??= this.#outlines[index]!.links.map((found) => found.id);
    change.ids[link] = id;
  }

  #change(index: number): Change {
    let change = this.#changes.get(index);
    if (!change) this.#changes.set(index, (change = { before: [], after: [] }));
    return change;
  }

  #message(index: number): Message {
    return this.#outlines[index]?.tidied ?? this.#messages[index]!;
  }

  #standIns(index: number): Message[] {
    if (this.#outlines[index]?.tidied === null) return [];
    const { before, ids, after } = this.#change(index);
    const message = ids ? this.#rules.relink(this.#message(index), ids) : this.#message(index);
    const messages = [...before, ...(message ? [message] : []), ...after];
    return this.#rules.join?.(messages) ?? messages;
  }
}
