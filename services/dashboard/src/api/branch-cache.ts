export interface Linked {
  id: string;
  parentId: string | null;
}

/** Reads a page of a branch, newest first, stopping short of `until`. */
export type ReadPage<Entry> = (from: string, until?: string) => Promise<Entry[]>;

/** After a longer absence than this, the view starts afresh from the leaf. */
const MAX_CATCH_UP_PAGES = 10;

/**
 * The loaded end of a session's current branch. Entries never change, so each is fetched once, and the branch
 * is found by following parents from the leaf. An append then costs one entry, however much is loaded.
 */
export class BranchCache<Entry extends Linked> {
  readonly #readPage: ReadPage<Entry>;
  readonly #known = new Map<string, Entry>();
  readonly #listeners = new Set<() => void>();
  #branch: Entry[] | undefined;
  #movesStarted = 0;
  #moveShown = 0;

  constructor(readPage: ReadPage<Entry>) {
    this.#readPage = readPage;
  }

  /** Oldest first. `undefined` until the first page is in. */
  readonly snapshot = (): Entry[] | undefined => this.#branch;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  async moveTo(leafId: string | null): Promise<void> {
    const move = ++this.#movesStarted;
    const shownLeafId = this.#branch?.at(-1)?.id;
    let missingId = leafId;
    for (let pages = shownLeafId ? MAX_CATCH_UP_PAGES : 1; pages > 0; pages--) {
      if (missingId === null || this.#known.has(missingId)) break;
      missingId = await this.#load(missingId, shownLeafId);
    }
    // Requests can finish out of order, and an older one must not replace a newer one's result.
    if (move < this.#moveShown) return;
    this.#moveShown = move;
    this.#show(leafId);
  }

  async loadEarlier(): Promise<void> {
    const missingId = this.#branch?.[0]?.parentId;
    if (!missingId) return;
    await this.#load(missingId);
    this.#show(this.#branch?.at(-1)?.id ?? null);
  }

  /** Answers the id at which the next page would start. */
  async #load(from: string, until?: string): Promise<string | null> {
    const page = await this.#readPage(from, until);
    for (const entry of page) if (!this.#known.has(entry.id)) this.#known.set(entry.id, entry);
    return page.at(-1)?.parentId ?? null;
  }

  #show(leafId: string | null): void {
    const find = (id: string | null): Entry | undefined => (id === null ? undefined : this.#known.get(id));
    const newestFirst: Entry[] = [];
    for (let entry = find(leafId); entry; entry = find(entry.parentId)) newestFirst.push(entry);
    this.#branch = newestFirst.reverse();
    for (const listener of this.#listeners) listener();
  }
}
