import type { Role } from "@turnfold/protocol";

/** What a message is known by. */
export interface Identity {
  role: Role;
  fingerprint: string;
}

export interface StoredIdentity extends Identity {
  /** It is volatile, or the previous trimmed history opened with it. */
  outlivesTrim?: boolean;
  /** How many messages right before it have been removed. */
  removedBefore?: number;
}

/** How a sent history lies on a stored branch. */
export interface Alignment {
  /** For each sent message that is stored already, its index there. The messages after them are new. */
  pairs: number[];
  /** The indexes of sent messages that differ from their stored ones. */
  revised: number[];
  /** The indexes of stored messages that the caller took out. */
  removed: number[];
  /** The history lacks stored messages at its beginning, after the `head` messages that it always opens with. */
  trimmed?: { head: number };
  /** How many stored messages need not be stored again, less one for each removal that must be. */
  score: number;
}

/** After this many changed messages in a row, the history has gone another way. */
const LONGEST_REVISED_RUN = 64;
/** Conversations repeat messages such as "continue". Each place that is tried costs a pass over the history. */
const MOST_PLACES_TRIED = 8;
const LONGEST_HEAD = 4;
/** A gap this large after the first few messages is a sliding window, not a run of deletions. */
const SLIDING_GAP = 8;
/** Bounds the search for revisions, which may cross the whole branch for each. What is left is stored as new. */
const SEARCH_STEPS = { least: 100_000, perMessage: 20 };

/**
 * Finds where a sent history attaches to a stored branch, and what it revises, removes or trims on the way.
 * Any alignment yields the history as sent. A better one stores and summarizes less.
 */
export function* align(
  stored: readonly StoredIdentity[],
  sent: readonly Identity[],
): Generator<void, Alignment> {
  const aligner = new Aligner(stored, sent);
  let best = aligner.follow([], 0);
  if (
    best.removed.length === 0 &&
    best.pairs.length >= Math.min(stored.length - 1, sent.length) &&
    best.score > 0
  )
    return best;
  yield;
  const fullHead = aligner.head();
  for (const head of fullHead.length > 0 ? [fullHead, []] : [[]]) {
    for (const start of aligner.trimmedStarts(head.length)) {
      yield;
      const trimmed = aligner.follow(head, start);
      if (trimmed.score > best.score) best = { ...trimmed, trimmed: { head: head.length } };
    }
  }
  return best;
}

class Aligner {
  readonly #stored: readonly StoredIdentity[];
  readonly #sent: readonly Identity[];
  #places: Map<string, number[]> | undefined;
  #stepsLeft: number;

  constructor(stored: readonly StoredIdentity[], sent: readonly Identity[]) {
    this.#stored = stored;
    this.#sent = sent;
    this.#stepsLeft = SEARCH_STEPS.least + SEARCH_STEPS.perMessage * (stored.length + sent.length);
  }

  /** Pairs the sent messages after `head` with the stored ones from `start`, as far as that pays. */
  follow(head: readonly number[], start: number): Alignment {
    const pairs = [...head];
    const best = { length: 0, score: 0 };
    let score = 0;
    for (let next = start; pairs.length < this.#sent.length && next < this.#stored.length;) {
      const step = this.#isSame(next, pairs.length) ? [next] : this.#resume(next, pairs.length);
      if (!step) break;
      pairs.push(...step);
      const removed = step.at(-1)! + 1 - next - step.length;
      score += 1 - removed;
      next = step.at(-1)! + 1;
      if (score > best.score) Object.assign(best, { length: pairs.length, score });
    }
    pairs.length = best.length;

    const revised: number[] = [];
    const removed: number[] = [];
    pairs.forEach((place, index) => {
      if (!this.#isSame(place, index)) revised.push(index);
      for (let gap = index === head.length ? start : (pairs[index - 1] ?? -1) + 1; gap < place; gap++)
        removed.push(gap);
    });
    const unchangedHead = head.filter((place) => place < pairs.length && this.#isSame(place, place)).length;
    return { pairs, revised, removed, score: best.score + unchangedHead };
  }

  /** The stored messages that a trimmed history still opens with. Those before a sliding gap are among them. */
  head(): number[] {
    const first = this.#stored.slice(0, LONGEST_HEAD + 1);
    const beforeGap = first.findIndex(({ removedBefore = 0 }) => removedBefore >= SLIDING_GAP);
    const head: number[] = [];
    for (const [index, { outlivesTrim, role }] of first.entries()) {
      const isNewVersion =
        outlivesTrim && role === this.#sent[index]?.role && this.#placesOf(index).length === 0;
      if (!isNewVersion && !((outlivesTrim || index < beforeGap) && this.#isSame(index, index))) break;
      head.push(index);
    }
    return head;
  }

  /** Where the sent messages after the head may begin. One of their first few must be stored there. */
  trimmedStarts(headLength: number): number[] {
    const starts = new Set<number>();
    for (let index = headLength; index < Math.min(headLength + LONGEST_HEAD, this.#sent.length); index++) {
      for (const place of this.#placesOf(index)) {
        const start = place - (index - headLength);
        if (start > headLength && (index === headLength || this.#goesOn(place, index))) starts.add(start);
      }
    }
    // A window that ends where the branch ends is the likeliest.
    const likeliest = this.#stored.length - this.#sent.length + headLength;
    const distance = (start: number): number => Math.abs(start - likeliest);
    return [...starts].sort((a, b) => distance(a) - distance(b)).slice(0, MOST_PLACES_TRIED);
  }

  /** The places of a run of revised messages and of the unchanged one after it, if the history goes on so. */
  #resume(next: number, index: number): number[] | undefined {
    for (let run = 0; run <= LONGEST_REVISED_RUN && index + run < this.#sent.length; run++) {
      if (--this.#stepsLeft < 0) return undefined;
      const places = this.#placesOf(index + run);
      const first = firstAtLeast(places, next + run);
      for (const place of places.slice(first, first + MOST_PLACES_TRIED)) {
        if (place !== next + run && !this.#goesOn(place, index + run)) continue;
        const revised = this.#pairByRole(next, place, this.#sent.slice(index, index + run));
        if (revised) return [...revised, place];
      }
    }
    return undefined;
  }

  #pairByRole(from: number, until: number, revised: readonly Identity[]): number[] | undefined {
    const places: number[] = [];
    for (let place = from; place < until; place++) {
      const { role } = this.#stored[place]!;
      // Such a message is folded into the prompt, where no edit reaches it.
      if (role === "system" || --this.#stepsLeft < 0) return undefined;
      if (role === revised[places.length]?.role) places.push(place);
    }
    return places.length === revised.length ? places : undefined;
  }

  /** One equal message may be chance, unless the next is equal too or the branch ends there. */
  #goesOn(place: number, index: number): boolean {
    return place >= this.#stored.length - 2 || this.#isSame(place + 1, index + 1);
  }

  #isSame(place: number, index: number): boolean {
    return index < this.#sent.length && this.#stored[place]?.fingerprint === this.#sent[index]!.fingerprint;
  }

  #placesOf(index: number): number[] {
    this.#places ??= Map.groupBy(this.#stored.keys(), (place) => this.#stored[place]!.fingerprint);
    return this.#places.get(this.#sent[index]!.fingerprint) ?? [];
  }
}

function firstAtLeast(ascending: readonly number[], least: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle]! < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
