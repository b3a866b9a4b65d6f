import { clipText } from "@turnfold/core";
import { maskCredentials } from "./mask-credentials.ts";

/** How much is read of each tool text, by how much has been read of the message's. A transcript keeps 6,000. */
const TOOL_CHARACTERS = [
  { until: 200_000, each: 200_000 },
  { until: 800_000, each: 8000 },
];
/** The user's and the agent's words reach the model whole, up to a quarter of a million tokens or so. */
const MESSAGE_WORD_CHARACTERS = 1_000_000;
/** Once the allowance is spent, short texts are still read. */
const LEAST_CHARACTERS = 200;
const MESSAGE_ITEMS = 2000;
/** Longer than a private key. */
const SECRET_CHARACTERS = 4000;

const omission = (count: number): string => `\n[… ${count} characters left out …]\n`;

/** How much of one message a summary is written from. It bounds all later work on it, whatever the message holds. */
export class ReadingAllowance {
  #toolCharactersRead = 0;
  #wordCharacters = MESSAGE_WORD_CHARACTERS;
  #items = MESSAGE_ITEMS;

  /** The first parts of a message or of a result, or the first items of a list. */
  items<Item>(items: readonly Item[]): Item[] {
    const kept = items.slice(0, Math.max(0, this.#items));
    this.#items -= kept.length;
    return kept;
  }

  words(text: string): string {
    const kept = clipText(text, Math.max(LEAST_CHARACTERS, this.#wordCharacters), omission);
    this.#wordCharacters -= kept.length;
    return kept;
  }

  /** The head and tail of a tool's text, without its credentials. */
  maskedText(text: string): string {
    const most =
      TOOL_CHARACTERS.find(({ until }) => this.#toolCharactersRead < until)?.each ?? LEAST_CHARACTERS;
    this.#toolCharactersRead += Math.min(most, text.length);
    if (text.length <= most) return maskCredentials(text);
    if (most === LEAST_CHARACTERS) return omission(text.length).trim();
    // A secret that a cut runs through is not recognized, so the cuts are made in text that is masked already.
    const [headLength, tailLength] = [Math.ceil(0.6 * most), Math.floor(0.4 * most)];
    const head = maskCredentials(text.slice(0, headLength + SECRET_CHARACTERS)).slice(0, -SECRET_CHARACTERS);
    const tail = maskCredentials(text.slice(-tailLength - SECRET_CHARACTERS)).slice(SECRET_CHARACTERS);
    return (head + omission(text.length - most) + tail).toWellFormed();
  }
}
