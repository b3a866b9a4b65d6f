import type { FormatName, Message } from "@turnfold/protocol";
import { inSlices } from "@turnfold/slices";
import { assertNesting, checkedView } from "../commands/check-input.ts";
import { loadLiveSession } from "../log/open-session.ts";
import { acrossRedactions } from "../log/read-session.ts";
import { SessionReader } from "../log/session-reader.ts";
import type { Runtime } from "../runtime.ts";
import { InputEraser } from "./input-eraser.ts";

/** A provider's request that goes upstream as the caller sent it, or the part of one that does. */
export interface PassedRequest {
  fields: Record<string, unknown>;
  /** The field that holds messages, if any does. */
  history?: { field: string; format: FormatName };
}

/** The fields that hold a text which the session has redacted, without it. */
export async function eraseRequest(
  runtime: Runtime,
  id: string,
  { fields, history }: PassedRequest,
): Promise<Record<string, unknown>> {
  const session = await loadLiveSession(runtime, id);
  if (!session?.state.redactions) return {};
  return acrossRedactions(new SessionReader(runtime, session), async (reader) => {
    const eraser = new InputEraser(reader);
    assertNesting(runtime, fields, "The request");
    const changed = await eraser.changedFields(
      fields,
      Object.keys(fields).filter((field) => field !== history?.field),
    );
    if (!history) return changed;
    const given = fields[history.field] as Message[];
    const format = runtime.deps.formatNamed(history.format);
    for (const [index, message] of given.entries())
      await inSlices(checkedView(runtime, format, message, index));
    const messages = (await eraser.eraseMessages(history.format, given)).map(({ message }) => message);
    return messages.some((message, index) => message !== given[index])
      ? { ...changed, [history.field]: messages }
      : changed;
  });
}
