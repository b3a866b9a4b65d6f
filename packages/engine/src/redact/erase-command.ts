import type { Command, CommandType } from "@turnfold/core";
import type { SessionReader } from "../log/session-reader.ts";
import { InputEraser } from "./input-eraser.ts";

/** Where commands bring free text that is stored. Messages are erased before they are counted, so earlier. */
const TEXT_FIELDS = ["system", "tools", "metadata", "settings", "customInstructions", "label"];

export async function eraseCommand<Type extends CommandType>(
  reader: SessionReader,
  command: Command<Type>,
): Promise<Command<Type>> {
  const eraser = new InputEraser(reader);
  const erased = async (fields: Record<string, unknown>): Promise<object> => ({
    ...fields,
    ...(await eraser.changedFields(fields, TEXT_FIELDS)),
  });
  const { request } = command as { request?: Record<string, unknown> };
  return { ...(await erased(command)), ...(request && { request: await erased(request) }) } as Command<Type>;
}
