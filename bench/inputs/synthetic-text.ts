import { hash } from "node:crypto";
import ranks from "gpt-tokenizer/bpeRanks/o200k_base";

/** Each is one token, so a text's size in tokens is about its number of words. */
const WORDS = ranks
  .filter((token): token is string => typeof token === "string" && /^ [a-z]{2,}$/.test(token))
  .slice(0, 12_000);
const WORDS_PER_LINE = 12;

/** Seeded text: common words mostly, with paths and identifiers among them. */
export class TextSource {
  #state: number;

  constructor(seed: string) {
    this.#state = hash("sha256", seed, "buffer").readUInt32LE();
  }

  /** A whole number from `least` to `most`, small ones more often. */
  skewed(least: number, most: number): number {
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0;
    return least + Math.floor((this.#state / 2 ** 32) ** 3 * (most - least + 1));
  }

  word(): string {
    return WORDS[this.skewed(0, WORDS.length - 1)]!.trimStart();
  }

  path(): string {
    return `src/${this.word()}/${this.word()}-${this.word()}.ts`;
  }

  prose(words: number): string {
    return `${Array.from({ length: words }, () => this.word()).join(" ")}.`;
  }

  /** Lines that each open with an identifier. */
  listing(words: number): string {
    const line = (): string => `${this.word()}_${this.word()}: ${this.prose(WORDS_PER_LINE - 2)}`;
    return Array.from({ length: Math.ceil(words / WORDS_PER_LINE) }, line).join("\n");
  }
}
