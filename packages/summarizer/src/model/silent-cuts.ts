/** One prompt's size, by our count and by the server's. */
export interface Reading {
  sent: number;
  read: number;
}

/** Another tokenizer may count this much less than ours, chiefly in Chinese. */
const LEAST_SHARE = 0.7;
/** The same for a count that looks like a configured window. */
const LEAST_SHARE_AT_ROUND_COUNT = 0.97;
const ROUND_COUNT_SLACK = 8;
const SAME_SHARE_SLACK = 0.15;
/** An operator may enlarge the server's window, which only a long prompt would show. */
const REMEMBER_MS = 600_000;

/** Notices a server that drops part of a long prompt without an error, by the input that it reports. */
export class SilentCuts {
  #lastCut: (Reading & { at: number }) | undefined;
  /** The server's tokens for each of ours, once it has shown that it counts low. */
  #scale = 1;

  /** The most that the server is known to read. */
  get inputLimit(): number {
    const cut = this.#lastCut;
    return cut && Date.now() - cut.at < REMEMBER_MS ? cut.read : Infinity;
  }

  /** Returns whether the prompt was cut. */
  notice(reading: Reading): boolean {
    const { sent, read } = reading;
    const leastShare = isNearPowerOfTwo(read) ? LEAST_SHARE_AT_ROUND_COUNT : LEAST_SHARE;
    // A server that counts more tokens than we do cuts a prompt that seemed to fit, at the same size as before.
    if (read === this.inputLimit) return true;
    if (read >= sent * this.#scale * leastShare) return false;
    if (this.#lastCut && onlyCountsLow(this.#lastCut, reading)) {
      this.#scale = read / sent;
      this.#lastCut = undefined;
      return false;
    }
    this.#lastCut = { sent, read, at: Date.now() };
    return true;
  }
}

const isNearPowerOfTwo = (count: number): boolean =>
  count > 1000 && Math.abs(count - 2 ** Math.round(Math.log2(count))) <= ROUND_COUNT_SLACK;

/** A prompt that fits into what the server read before cannot have been cut, yet it falls short by the same share. */
const onlyCountsLow = (earlier: Reading, later: Reading): boolean =>
  later.sent <= earlier.read &&
  Math.abs(later.read / later.sent - earlier.read / earlier.sent) <= SAME_SHARE_SLACK;
