import type { ConfigureRequest, Message } from "@turnfold/protocol";
import type { ThreadConfig } from "../log/state.ts";

export interface Prompt extends Pick<ConfigureRequest, "system" | "tools"> {
  leadingSystem: Message[];
}

const wordsOf = (values: unknown[]): Set<string> => new Set(JSON.stringify(values).match(/\p{L}+/gu));
const FRAME_WORDS = new Set(["role", "system", "developer", "content", "parts", "type", "text", "null"]);

/** Whether a request comes from another agent. A clock or a profile leaves most of a prompt's words as they were. */
export function hasOtherPrompt({ leadingSystem, system, tools }: ThreadConfig, sent: Prompt): boolean {
  const known = wordsOf([leadingSystem?.value, system?.value, tools?.value]).difference(FRAME_WORDS);
  const given = wordsOf([
    sent.leadingSystem,
    sent.system === undefined ? system?.value : sent.system,
    sent.tools === undefined ? tools?.value : sent.tools,
  ]).difference(FRAME_WORDS);
  return 2 * known.intersection(given).size < Math.max(known.size, given.size);
}
