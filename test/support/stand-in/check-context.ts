import { anthropic } from "./anthropic.ts";
import { countTurns } from "./count.ts";
import { openAiChat } from "./openai-chat.ts";
import { openAiResponses } from "./openai-responses.ts";
import { readPiMessages } from "./pi.ts";
import { readContent, Rejection } from "./wire.ts";
import type { ApiName, Turn } from "./wire.ts";

export type ContextFormat = ApiName | "pi";

export interface Context {
  messages: readonly unknown[];
  system?: unknown;
  tools?: unknown;
}

const READERS: Record<ContextFormat, (messages: readonly unknown[], model?: string) => Turn[]> = {
  "openai-chat": (messages, model) => openAiChat.read({ messages, model }),
  "openai-responses": (input) => openAiResponses.read({ input }),
  anthropic: (messages, model) => anthropic.read({ messages, model, max_tokens: 1 }),
  pi: readPiMessages,
};

/** The tokens that the stand-in would count for this context. Throws if it would reject the context. */
export function countContext(format: ContextFormat, { messages, system, tools }: Context): number {
  const leading: Turn[] = system ? [{ role: "system", ...readContent(system, "system") }] : [];
  return countTurns([...leading, ...READERS[format](messages)], tools);
}

/** Why the provider would reject these messages, or `undefined` if it would accept them. */
export function findRejection(
  format: ContextFormat,
  messages: readonly unknown[],
  model?: string,
): string | undefined {
  try {
    READERS[format](messages, model);
    return undefined;
  } catch (error) {
    if (error instanceof Rejection) return error.message;
    throw error;
  }
}
