import { type EntryAppended, indexKey } from "@turnfold/core";
import type { FormatName, Message } from "@turnfold/protocol";
import { inSlices } from "@turnfold/slices";
import { fingerprintInSteps } from "../digest.ts";
import type { SessionReader } from "../log/session-reader.ts";
import { eraseMessage } from "./erase-message.ts";
import { Eraser } from "./eraser.ts";

export interface ErasedMessage {
  message: Message;
  /** Set if it held a redacted text or the mark of one. Its `fingerprint` is the one that the session knows it by. */
  redacted?: EntryAppended["redacted"];
}

/** Takes a session's redacted texts out of what a caller sends, in the order in which they left the log. */
export class InputEraser {
  readonly #reader: SessionReader;
  readonly #erasers: Eraser[];

  constructor(reader: SessionReader) {
    this.#reader = reader;
    this.#erasers = (reader.state.redactions ?? []).map((redaction, index) => new Eraser(redaction, index));
  }

  async erase<Value>(value: Value): Promise<Value> {
    for (const eraser of this.#erasers) value = await eraser.erase(value);
    return value;
  }

  /** Only the fields that held a redacted text. */
  async changedFields<Fields extends object>(
    record: Fields,
    fields: ReadonlyArray<keyof Fields>,
  ): Promise<Partial<Fields>> {
    const changed: Partial<Fields> = {};
    for (const field of fields) {
      const erased = await this.erase(record[field]);
      if (erased !== record[field]) changed[field] = erased;
    }
    return changed;
  }

  /** The messages must be valid. One is the same message whether it comes with the text or with the mark. */
  async eraseMessages(formatName: FormatName, given: readonly Message[]): Promise<ErasedMessage[]> {
    const format = this.#reader.runtime.deps.formatNamed(formatName);
    const marksSeen = (): number => this.#erasers[0]?.marked ?? 0;
    const results: ErasedMessage[] = [];
    const touched: Array<{ result: ErasedMessage; asSent: string; asErased: string }> = [];
    for (const sent of given) {
      const marksBefore = marksSeen();
      const result = { message: sent };
      for (const eraser of this.#erasers) result.message = await eraseMessage(eraser, format, result.message);
      results.push(result);
      if (result.message === sent && marksSeen() === marksBefore) continue;
      const asSent = await inSlices(fingerprintInSteps(format.view(sent)));
      touched.push({
        result,
        asSent,
        asErased: await inSlices(fingerprintInSteps(format.view(result.message))),
      });
    }

    const positions = await this.#reader.lookup(
      touched.flatMap(({ asSent, asErased }) => [asSent, asErased].map(indexKey.alias)),
    );
    for (const [index, { result, asErased }] of touched.entries()) {
      const position = positions[2 * index] ?? positions[2 * index + 1];
      result.redacted = {
        fingerprint: position ? await this.#fingerprintAt(position) : asErased,
        aliases: [asErased],
      };
    }
    return results;
  }

  /** A message's outline stays in memory, so only a summary or a shortened message takes a read each time. */
  async #fingerprintAt(position: number): Promise<string> {
    const [outlined] = await this.#reader.outlineTo(position, { from: position });
    return outlined!.fingerprint ?? (await this.#reader.entryAt(position)).redacted!.fingerprint;
  }
}
