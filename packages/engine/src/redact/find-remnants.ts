import { type Range, RedactedFinder, redactionOf } from "./find-redacted.ts";

/** A run this long, filler aside, that the text has too is taken for a part of it. */
const RUN_CHARACTERS = 12;
/** Right beside a clip's mark, less is enough. */
const LEAST_CLIPPED_CHARACTERS = 4;
/** Every note that stands for clipped text begins and ends with one of these. */
const CLIP_MARK = /\s?\[?…\]?\s?/g;

/** Summaries indent quoted lines or join them with a space or a bar, and each level of JSON doubles its backslashes. */
const withoutFiller = (text: string): string => text.replace(/[\s|\\]+/g, "");

const sketchAt = (text: string, start: number, length: number): number =>
  (text.charCodeAt(start) * 961 +
    text.charCodeAt(start + (length >> 1)) * 97 +
    text.charCodeAt(start + length - 1) * 7) &
  0xffff;

/** Finds the parts of a text that clipping and quoting have left. This takes the text itself, and not its hash. */
export class RemnantFinder {
  readonly #text: string;
  readonly #length: number;
  /** For escaped JSON that was put on one line. */
  readonly #singleSpaced: RedactedFinder | undefined;
  readonly #runs = new Set<string>();
  /** Spares most places the lookup. */
  readonly #sketches = new Uint8Array(0x10000);

  constructor(text: string) {
    const forms = [text, JSON.stringify(text).slice(1, -1)].map(withoutFiller);
    this.#text = text;
    this.#length = Math.max(RUN_CHARACTERS / 2, Math.min(RUN_CHARACTERS, forms[0]!.length));
    const singleSpaced = text.replace(/ +/g, " ").trim();
    this.#singleSpaced = singleSpaced === text ? undefined : new RedactedFinder(redactionOf(singleSpaced));
    for (const form of forms) {
      for (let start = 0; start + this.#length <= form.length; start++) {
        const run = form.slice(start, start + this.#length);
        // Ruled lines give nothing away, and are everywhere.
        if (!/[\p{L}\p{N}]/u.test(run)) continue;
        this.#runs.add(run);
        this.#sketches[sketchAt(run, 0, this.#length)] = 1;
      }
    }
  }

  /** In text that we wrote, any part is a remnant. */
  inOurs(text: string): Range[] {
    const ranges = [...this.#runsIn(text), ...(this.#singleSpaced?.rangesIn(text) ?? [])];
    for (const [start, end] of marksIn(text)) {
      for (
        let length = LEAST_CLIPPED_CHARACTERS;
        length < Math.min(this.#text.length, 2 * RUN_CHARACTERS);
        length++
      ) {
        if (text.endsWith(this.#text.slice(0, length), start)) ranges.push([start - length, start]);
        if (text.startsWith(this.#text.slice(-length), end)) ranges.push([end, end + length]);
      }
    }
    return ranges;
  }

  /** A caller's message may quote what recall or a shortened message showed. */
  inCallers(text: string): Range[] {
    const marks = marksIn(text);
    if (marks.length === 0) return [];
    const edges = new Set(marks.flat());
    return this.#runsIn(text).filter(([start, end]) => edges.has(start) || edges.has(end));
  }

  #runsIn(text: string): Range[] {
    const ranges = this.#adjacentRunsIn(withoutFiller(text));
    if (ranges.length === 0) return ranges;
    const offsets = Array.from(text.matchAll(/[^\s|\\]/g), ({ index }) => index);
    return ranges.map(([start, end]) => [offsets[start]!, offsets[end - 1]! + 1]);
  }

  #adjacentRunsIn(text: string): Range[] {
    const length = this.#length;
    const ranges: Range[] = [];
    for (let start = 0; start + length <= text.length; start++) {
      if (
        !this.#sketches[sketchAt(text, start, length)] ||
        !this.#runs.has(text.slice(start, start + length))
      )
        continue;
      const last = ranges.at(-1);
      if (last && start < last[1]) last[1] = start + length;
      else ranges.push([start, start + length]);
    }
    return ranges;
  }
}

const marksIn = (text: string): Range[] =>
  text.includes("…")
    ? Array.from(text.matchAll(CLIP_MARK), ({ index, 0: mark }) => [index, index + mark.length])
    : [];
