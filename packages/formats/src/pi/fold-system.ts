import type { Message } from "@turnfold/protocol";
import type { PiMessage } from "./messages.ts";

/** Replays system messages as Pi does: text adds up, while sections and tools are set and removed by name. */
export function foldSystem(messages: readonly Message[], timestamp: number): Message {
  const texts: string[] = [];
  const sections = new Map<string, string>();
  const tools = new Map<string, unknown>();
  for (const message of messages as readonly PiMessage[]) {
    if (message.role !== "system") continue;
    const content = message.content ?? "";
    texts.push(
      typeof content === "string"
        ? content
        : content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n"),
    );
    for (const [name, text] of Object.entries(message.sections ?? {})) {
      if (text === null) sections.delete(name);
      else sections.set(name, text);
    }
    for (const { name } of message.toolsRemoved ?? []) tools.delete(name);
    for (const tool of message.toolsAdded ?? []) tools.set(tool.name, tool);
  }
  return {
    role: "system",
    content: texts.filter(Boolean).join("\n\n"),
    ...(sections.size > 0 && { sections: Object.fromEntries(sections) }),
    ...(tools.size > 0 && { toolsAdded: [...tools.values()] }),
    timestamp,
  };
}
