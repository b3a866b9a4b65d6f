import type { TermMatches } from "./match-terms.ts";
import type { SearchTerm } from "./search-terms.ts";

/** Below 1, since a question's rarest words are often ones that its answer does not use. */
const RARITY_POWER = 0.7;

/** How rare each term is, and how long a message is, in what has been read so far. */
export class TermStatistics {
  readonly #terms: readonly SearchTerm[];
  readonly #messagesWithTerm: number[];
  #messages: number;
  #characters: number;

  constructor(
    terms: readonly SearchTerm[],
    known = { messages: 0, characters: 0, matching: terms.map(() => 0) },
  ) {
    this.#terms = terms;
    this.#messages = known.messages;
    this.#characters = known.characters;
    this.#messagesWithTerm = known.matching;
  }

  add(text: string, matches: readonly TermMatches[]): void {
    this.#messages++;
    this.#characters += text.length;
    for (const [term, { strength }] of matches.entries())
      this.#messagesWithTerm[term] = (this.#messagesWithTerm[term] ?? 0) + strength;
  }

  get averageLength(): number {
    return this.#characters / this.#messages;
  }

  weights(): number[] {
    return this.#terms.map(({ weight }, term) => {
      const holders = this.#messagesWithTerm[term] ?? 0;
      return weight * Math.log(1 + (this.#messages - holders + 0.5) / (holders + 0.5)) ** RARITY_POWER;
    });
  }
}
