import type { SentHistory } from "@turnfold/core";
import type { FormatName } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { InputEraser } from "./input-eraser.ts";

/** A request's history without the session's redacted texts. Each message has the fingerprint that it is stored under. */
export async function eraseHistory(
  reader: SessionReader,
  formatName: FormatName,
  history: SentHistory,
): Promise<SentHistory> {
  const format = reader.runtime.deps.formatNamed(formatName);
  const eraser = new InputEraser(reader);
  const leading = await eraser.eraseMessages(formatName, history.leadingSystem);
  const erased = await eraser.eraseMessages(
    formatName,
    history.messages.map(({ message }) => message),
  );
  return {
    ...history,
    leadingSystem: leading.map(({ message }) => message),
    erasedLeading: leading.flatMap(({ message }, index) =>
      message === history.leadingSystem[index] ? [] : [index],
    ),
    messages: history.messages.map((sent, index) => {
      const { message, redacted } = erased[index]!;
      if (!redacted) return sent;
      const { fingerprint } = redacted;
      return {
        ...sent,
        message,
        view: format.view(message),
        fingerprint,
        redacted,
        differs: message !== sent.message,
      };
    }),
  };
}
