import { type Format, isCompaction, isMessage, type MessageEntry } from "@turnfold/core";
import type { Entry, Message } from "@turnfold/protocol";
import type { Block } from "../content/blocks.ts";
import { isOpenAiModel } from "../models/model-facts.ts";
import { foldSystem } from "./fold-system.ts";
import { ReplyJoiner } from "./join-replies.ts";
import { toPiEntries } from "./to-pi-entries.ts";
import { toPiMessages } from "./to-pi-messages.ts";
import { toPiPrompt } from "./to-pi-prompt.ts";

/** What a session holds beside its entries. */
export interface ExportedSession {
  format: Format;
  createdAt: number;
  model: string | undefined;
  system: string | unknown[] | undefined;
  tools: unknown[] | undefined;
  leadingSystem: Message[] | undefined;
  /** The id for the entry that holds the last three. No other entry may have it. */
  promptId: string;
  loadEntry(id: string): Promise<Entry>;
}

/** Turns a session's entries, given in order, into those of a Pi file. */
export class PiWriter {
  readonly #session: ExportedSession;
  readonly #prompt: Message[];
  readonly #joiner: ReplyJoiner;
  readonly #toolNames = new Map<unknown, unknown>();
  #rootId: string | null = null;

  constructor(session: ExportedSession) {
    this.#session = session;
    this.#prompt = toPiPrompt(session.system, session.tools);
    this.#joiner = new ReplyJoiner(
      async (id) => this.#convert(await session.loadEntry(id))[0] as MessageEntry,
    );
  }

  /** The entry that every branch starts from, if the session has a prompt outside its entries. */
  start(): Entry[] {
    const { format, createdAt, leadingSystem = [], promptId } = this.#session;
    const leading = leadingSystem.flatMap((message) =>
      format.name === "pi" ? [message] : toPiMessages(format.view(message), format.name, createdAt),
    );
    if (this.#prompt.length + leading.length === 0) return [];
    this.#rootId = promptId;
    const message = foldSystem([...this.#prompt, ...leading], createdAt);
    return [
      {
        type: "message",
        id: promptId,
        parentId: null,
        timestamp: new Date(createdAt).toISOString(),
        message,
      },
    ];
  }

  async add(entry: Entry): Promise<Entry[]> {
    const { format } = this.#session;
    const isPiece = isMessage(entry) && format.name !== "pi" && format.view(entry.message).fragment === true;
    const ready: Entry[] = [];
    for (const converted of this.#convert(entry)) ready.push(...(await this.#joiner.add(converted, isPiece)));
    return ready;
  }

  finish(): Entry[] {
    return this.#joiner.finish();
  }

  #convert(given: Entry): Entry[] {
    const { format, createdAt } = this.#session;
    return toPiEntries({ ...given, parentId: given.parentId ?? this.#rootId }, format).map((entry) => {
      if (isMessage(entry) && format.name !== "pi")
        return { ...entry, message: this.#withNames(entry.message) };
      if (!isCompaction(entry) || this.#prompt.length === 0) return entry;
      // After a compaction, Pi takes the prompt from it alone.
      const messages = [...this.#prompt, ...(entry.systemMessage ? [entry.systemMessage] : [])];
      return { ...entry, systemMessage: foldSystem(messages, createdAt) };
    });
  }

  /** Pi names the model in each reply and the tool in each result, which other formats do not. */
  #withNames(message: Message): Message {
    const { model } = this.#session;
    if (message.role === "toolResult")
      return { ...message, toolName: this.#toolNames.get(message.toolCallId) ?? message.toolName };
    if (message.role !== "assistant") return message;
    for (const { type, id, name } of message.content as Block[])
      if (type === "toolCall") this.#toolNames.set(id, name);
    return model === undefined ? message : { ...message, ...providerAndModel(model) };
  }
}

function providerAndModel(name: string): { provider?: string; model: string } {
  const [, provider, model] = /^([^/]+)\/(.+)$/.exec(name) ?? [];
  if (provider && model) return { provider, model };
  if (name.startsWith("claude")) return { provider: "anthropic", model: name };
  return isOpenAiModel(name) ? { provider: "openai", model: name } : { model: name };
}
