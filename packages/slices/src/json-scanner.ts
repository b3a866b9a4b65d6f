const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** Follows the structure of a JSON text that comes in pieces, without parsing it. */
export class JsonScanner {
  /** Brackets opened less brackets closed. */
  depth = 0;
  values = 0;
  isInString = false;
  #isEscaped = false;

  add(text: string): void {
    for (let at = this.isInString ? this.#passString(text, 0) : 0; at < text.length;) {
      const code = text.charCodeAt(at++);
      if (code === QUOTE) at = this.#passString(text, at);
      else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) this.depth--;
      else if (code === COMMA) this.values++;
      else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
        this.depth++;
        this.values++;
      }
    }
  }

  /** From inside a string: the offset after its end, or the end of the text. */
  #passString(text: string, at: number): number {
    if (this.#isEscaped && at++ === text.length) return at;
    for (;;) {
      const quote = text.indexOf('"', at);
      const end = quote < 0 ? text.length : quote;
      let escapesFrom = end;
      while (escapesFrom > at && text.charCodeAt(escapesFrom - 1) === BACKSLASH) escapesFrom--;
      const isEscaped = (end - escapesFrom) % 2 === 1;
      at = end + 1;
      if (quote >= 0 && isEscaped) continue;
      this.isInString = quote < 0;
      this.#isEscaped = isEscaped;
      return at;
    }
  }
}
