import { asText, type SpanMessage } from "@turnfold/core";
import { fileAccessOf } from "../span/file-tools.ts";

const WORD = /[A-Za-z\d][\w.-]{1,79}[A-Za-z\d]/g;
/** Identifiers, codes and numbers. Plain words recur by chance. */
const DISTINCTIVE = /\d.*\d|[a-z][A-Z_]|[A-Z]_|[A-Za-z]\d/;

const namesIn = (text: string): string[] => (text.match(WORD) ?? []).filter((word) => DISTINCTIVE.test(word));

/** Tells which names the agent took from an output: those that nobody had mentioned before it, and it did later. */
export class LaterUse {
  readonly #firstMentions = new Map<string, number>();
  /** Those that were said, and not only passed to a tool. */
  readonly #spoken = new Set<string>();

  constructor(messages: readonly SpanMessage[]) {
    for (const { position, view } of messages) {
      if (view.role !== "assistant" && view.role !== "user") continue;
      for (const part of view.parts) {
        // An edit repeats much of the file that was read for it, and the file can be read again.
        const isRequest = part.type === "toolCall" && fileAccessOf(part)?.kind !== "modify";
        const text = isRequest ? asText(part.input) : part.type === "text" ? part.text : "";
        for (const name of namesIn(text)) {
          if (!this.#firstMentions.has(name)) this.#firstMentions.set(name, position);
          if (!isRequest) this.#spoken.add(name);
        }
      }
    }
  }

  namesTakenFrom(line: string, position: number): string[] {
    return namesIn(line).filter((name) => (this.#firstMentions.get(name) ?? 0) > position);
  }

  /** The agent searches for much of what it reads in a file, and speaks only of what matters. */
  namesDiscussedFrom(line: string, position: number): string[] {
    return this.namesTakenFrom(line, position).filter(
      (name) => this.#spoken.has(name) && /[a-z]/i.test(name),
    );
  }

  /** A name is worth one quotation. */
  noteQuoted(text: string): void {
    for (const name of namesIn(text)) this.#firstMentions.delete(name);
  }
}
