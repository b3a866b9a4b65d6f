import type { Message } from "@turnfold/client";
import { pageText } from "../adapters/reading-task.ts";

/** Alternating user and assistant messages of some 900 tokens each, which end with the user's. */
export function conversation(exchanges: number): Message[] {
  return Array.from({ length: 2 * exchanges + 1 }, (_, index) => ({
    role: index % 2 === 0 ? "user" : "assistant",
    content: pageText(`page-${index + 1}`),
  }));
}

export const chat = (...messages: Message[]) => ({ format: "openai-chat" as const, messages });
export const user = (content: string): Message => ({ role: "user", content });
export const assistant = (content: string): Message => ({ role: "assistant", content });
