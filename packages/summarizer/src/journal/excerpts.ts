import { oneLine } from "../span/one-line.ts";
import type { LaterUse } from "./later-use.ts";

/** A line or a sentence, and what it is worth by its form alone. */
export interface Statement {
  text: string;
  worth: number;
  /** Its heading, or the file of a search hit, without which it could mislead. */
  place?: string;
}

export interface Allowance {
  characters: number;
  /** Room is left unused rather than spent on less. */
  minWorth: number;
}

export const SEPARATOR = " | ";
const STATEMENT_CHARACTERS = 320;
/** A statement of this length must be worth about 1.4 times as much as the shortest. */
const LONG_CHARACTERS = 160;

/** Chooses what to quote from the texts of one fold. */
export class Excerpts {
  readonly #laterUse: LaterUse;
  readonly #quoted = new Set<string>();

  constructor(laterUse: LaterUse) {
    this.#laterUse = laterUse;
  }

  /** Files are read again and again, and one quotation of a line will do. */
  unquoted(statements: readonly Statement[]): Statement[] {
    return statements.filter(({ text }) => !this.#quoted.has(text));
  }

  /** The statements that are worth most, in their order. "…" marks a gap. */
  choose(statements: readonly Statement[], position: number, { characters, minWorth }: Allowance): string {
    const longest = statements.length < 3 ? characters : Math.min(characters, STATEMENT_CHARACTERS);
    const worthOf = ({ text, worth }: Statement): number =>
      worth + this.#laterUse.worthOf(text.slice(0, longest), position);
    const ranked = statements
      .map((statement, index) => {
        const worth = worthOf(statement);
        const length = Math.min(statement.text.length, longest);
        return { statement, index, worth, rank: worth / Math.sqrt(1 + length / LONG_CHARACTERS) };
      })
      .filter(({ worth }) => worth >= minWorth)
      .sort((a, b) => b.rank - a.rank);

    const chosen = new Map<string, number>();
    const places = new Set<string>();
    let left = characters;
    for (const { statement, index, worth } of ranked) {
      if (Math.min(statement.text.length, longest) > left) continue;
      const text = oneLine(statement.text, longest);
      // It may have been worth quoting only for wording that is quoted by now.
      if (chosen.has(text) || worthOf(statement) < Math.max(minWorth, worth / 2)) continue;
      chosen.set(text, index);
      this.#quoted.add(statement.text);
      this.#laterUse.noteQuoted(text);
      const { place = text } = statement;
      left -= text.length + SEPARATOR.length + (place === text || places.has(place) ? 0 : place.length);
      places.add(place);
    }
    return [...chosen]
      .sort(([, a], [, b]) => a - b)
      .map(([text, index], at, sorted) => {
        const before = sorted[at - 1]?.[1] ?? -1;
        const { place = text } = statements[index]!;
        const label = place === text || place === statements[before]?.place ? "" : `${place}: `;
        return `${at === 0 ? "" : index === before + 1 ? SEPARATOR : " … "}${label}${text}`;
      })
      .join("");
  }
}
