import { DatabaseSync, type StatementSync } from "node:sqlite";
import type { Steps } from "@turnfold/slices";
import { MARGIN_CHARACTERS } from "./match-terms.ts";
import { type SearchTerm, UNSPACED } from "./search-terms.ts";

/** A long text is added in rows, which overlap by the longest term. */
const ROW_CHARACTERS = 128 * 1024;
const ROWS_PER_TEXT = 4096;
/** Bounds a lookup. A term that is more common than this tells little, and counts only in the newest texts. */
const MOST_ROWS = 50_000;
const LEAST_PREFIX_CHARACTERS = 3;

/** Where `matchTerms` sees the end of a word and SQLite's tokenizer does not. */
const WORD_END = /\\[nrt]|[a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z])|[A-Za-z](?=\d)/g;
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, "gu");

const spaced = (text: string): string =>
  text.replace(WORD_END, (end) => (end.length > 1 ? " " : `${end} `)).replace(UNSPACED_CHARACTER, " $& ");

/** Which texts hold a word or a phrase, by SQLite's full-text search. It is in memory, and keeps no text whole. */
export class WordIndex {
  readonly #database = new DatabaseSync(":memory:");
  readonly #insert: StatementSync;
  readonly #find: StatementSync;

  constructor() {
    this.#database.exec(`
      PRAGMA temp_store = MEMORY;
      CREATE VIRTUAL TABLE words USING fts5(text, content = '', columnsize = 0)`);
    this.#insert = this.#database.prepare("INSERT INTO words (rowid, text) VALUES (?, ?)");
    this.#find = this.#database.prepare(`
      SELECT json_group_array(rowid / ${ROWS_PER_TEXT}) AS positions
      FROM (SELECT rowid FROM words WHERE words MATCH ? ORDER BY rowid DESC LIMIT ${MOST_ROWS})`);
  }

  get isOpen(): boolean {
    return this.#database.isOpen;
  }

  get bytes(): number {
    const query = "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size";
    return this.isOpen ? (this.#database.prepare(query).get()!.bytes as number) : 0;
  }

  /** It stops if the index is closed meanwhile. */
  *add(texts: ReadonlyMap<number, string>): Steps<void> {
    if (!this.isOpen) return;
    this.#database.exec("BEGIN");
    for (const [position, text] of texts) {
      for (let start = 0, row = position * ROWS_PER_TEXT; start < text.length; start += ROW_CHARACTERS) {
        this.#insert.run(row++, spaced(text.slice(start, start + ROW_CHARACTERS + MARGIN_CHARACTERS)));
        yield;
        if (!this.isOpen) return;
      }
    }
    this.#database.exec("COMMIT");
  }

  /** The texts that may hold a term. It takes no notice of punctuation. */
  positionsWith({ written, forms, exact }: SearchTerm): number[] {
    const words = forms?.start ?? written;
    const isPrefix = !exact && words.length >= LEAST_PREFIX_CHARACTERS;
    // Inside quotation marks, nothing is an operator.
    const phrase = `"${spaced(words).replace(/["\0]/g, " ")}"${isPrefix ? "*" : ""}`;
    const positions = JSON.parse(this.#find.get(phrase)!.positions as string) as number[];
    return positions.filter((position, index) => position !== positions[index - 1]);
  }

  close(): void {
    if (this.isOpen) this.#database.close();
  }
}
