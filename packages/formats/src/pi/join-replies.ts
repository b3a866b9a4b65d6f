import { isContextEdit, isMessage, type MessageEntry } from "@turnfold/core";
import type { Entry } from "@turnfold/protocol";
import type { Block } from "../content/blocks.ts";

const contentOf = ({ message }: MessageEntry): Block[] => message.content as Block[];

/**
 * Pi takes a reply's calls for unanswered if another reply follows, so a reply that was stored in pieces must
 * be one message. Its last piece holds all of it, and the others stay as unseen entries, which keeps their ids.
 */
export class ReplyJoiner {
  readonly #load: (id: string) => Promise<MessageEntry>;
  /** For each piece of a joined reply, the ids of all its pieces. */
  readonly #replies = new Map<string, string[]>();
  readonly #editedContent = new Map<string, Block[]>();
  #open: MessageEntry[] = [];

  /** `load` gives a piece again, so that only ids need be kept. */
  constructor(load: (id: string) => Promise<MessageEntry>) {
    this.#load = load;
  }

  /** Takes Pi entries in order, and returns those that are ready. */
  async add(entry: Entry, isPiece: boolean): Promise<Entry[]> {
    if (isPiece && isMessage(entry) && entry.parentId === this.#open.at(-1)?.id) {
      this.#open.push(entry);
      return [];
    }
    const ready = this.finish();
    const pieces = this.#replies.get(entry.parentId ?? "") ?? [];
    const reached = pieces.indexOf(entry.parentId ?? "") + 1;
    if (reached < pieces.length) {
      // This branch leaves the reply part of the way through, and gets its own copy of that part.
      const part = joined(await Promise.all(pieces.slice(0, reached).map(this.#load)));
      ready.push({ ...part, id: `${entry.id}~0`, parentId: entry.parentId });
      entry = { ...entry, parentId: `${entry.id}~0` };
    }
    if (isPiece && isMessage(entry)) this.#open = [entry];
    else ready.push(await this.#retargeted(entry));
    return ready;
  }

  finish(): Entry[] {
    const pieces = this.#open;
    this.#open = [];
    if (pieces.length < 2) return pieces;
    const ids = pieces.map(({ id }) => id);
    for (const id of ids) this.#replies.set(id, ids);
    const unseen = pieces.slice(0, -1).map(({ id, parentId, timestamp }) => ({
      type: "custom",
      customType: "turnfold.piece",
      id,
      parentId,
      timestamp,
    }));
    return [...unseen, joined(pieces)];
  }

  async #retargeted(entry: Entry): Promise<Entry> {
    const ids = isContextEdit(entry) ? this.#replies.get(entry.targetId) : undefined;
    if (!ids || !isContextEdit(entry)) return entry;
    this.#editedContent.set(entry.targetId, (entry.replacement?.content ?? []) as Block[]);
    const contents = ids.map(async (id) => this.#editedContent.get(id) ?? contentOf(await this.#load(id)));
    const content = (await Promise.all(contents)).flat();
    return { ...entry, targetId: ids.at(-1), replacement: content.length > 0 ? { content } : null };
  }
}

function joined(pieces: readonly MessageEntry[]): MessageEntry {
  const last = pieces.at(-1)!;
  const content = pieces.flatMap(contentOf);
  const stopReason = content.some(({ type }) => type === "toolCall") ? "toolUse" : last.message.stopReason;
  return { ...last, message: { ...last.message, content, stopReason } };
}
