import {
  type ConfigChanges,
  countPromptPart,
  countView,
  type EntryAppended,
  fingerprintOf,
  fingerprintOfEntry,
  isCompaction,
  isContextEdit,
  type LogEvent,
  type LoggedEntry,
  messageOfEntry,
  PROMPT_PARTS,
} from "@turnfold/core";
import type { Entry, Message, MessageView } from "@turnfold/protocol";
import { isContainer } from "@turnfold/protocol/json";
import type { SessionReader } from "../log/session-reader.ts";
import { eraseMessage, partOfStructure } from "./erase-message.ts";
import type { Eraser } from "./eraser.ts";

const ENTRY_STRUCTURE = new Set([
  "type",
  "id",
  "parentId",
  "timestamp",
  "targetId",
  "fromId",
  "firstKeptEntryId",
  "recallHandle",
]);
const MESSAGE_LISTS = new Set(["systemMessages", "systemRevisions"]);

/** Takes one text out of a session's stored events. */
export class EventEraser {
  /** Whether an entry's count of tokens has changed. */
  hasRecounted = false;
  readonly #reader: SessionReader;
  readonly #eraser: Eraser;
  readonly #text: string;

  constructor(reader: SessionReader, eraser: Eraser, text: string) {
    this.#reader = reader;
    this.#eraser = eraser;
    this.#text = text;
  }

  /** Throws if the text is in a place that cannot be changed. */
  async erase(event: LogEvent): Promise<LogEvent> {
    // Its hashes must go on matching, and it holds nothing else.
    if (event.type === "text_redacted") return event;
    const erased = await this.#eraseFields(event);
    if (holdsText(erased, this.#text)) throw partOfStructure();
    return erased;
  }

  async #eraseFields(event: LogEvent): Promise<LogEvent> {
    switch (event.type) {
      case "entry_appended":
        return { ...event, ...(await this.#eraseAppended(event)) };
      case "configured":
        return { ...event, changes: await this.#eraseChanges(event.changes) };
      case "session_created":
        return { ...event, importedHeader: await this.#eraser.erase(event.importedHeader) };
      default:
        return this.#eraser.erase(event, "ours");
    }
  }

  async #eraseChanges(given: ConfigChanges): Promise<ConfigChanges> {
    const { format, runtime } = this.#reader;
    const { metadata, system, tools, leadingSystem, ...rest } = given;
    const changes: ConfigChanges = {
      ...given,
      ...(await this.#eraser.erase(rest, "ours")),
      ...(metadata && { metadata: await this.#eraser.erase(metadata) }),
    };
    const values = {
      system: await this.#eraser.erase(system?.value),
      tools: await this.#eraser.erase(tools?.value),
      leadingSystem: leadingSystem ? await this.#eraseMessages(leadingSystem.value) : undefined,
    };
    for (const key of PROMPT_PARTS) {
      const value = values[key];
      if (value !== given[key]?.value)
        Object.assign(changes, {
          [key]: { value, tokens: countPromptPart(key, value!, format, runtime.deps.countText) },
        });
    }
    return changes;
  }

  async #eraseMessages(messages: Message[]): Promise<Message[]> {
    const erased: Message[] = [];
    for (const message of messages)
      erased.push(await eraseMessage(this.#eraser, this.#reader.format, message));
    return erased.some((message, index) => message !== messages[index]) ? erased : messages;
  }

  async #eraseAppended(event: EntryAppended): Promise<Partial<EntryAppended>> {
    const carriedOver = event.carriedOver && (await this.#eraseMessages(event.carriedOver));
    const { places } = this.#eraser;
    const fields: Array<[string, unknown]> = [];
    for (const field of Object.keys(event.entry))
      fields.push([field, await this.#eraseEntryField(event.entry, field)]);
    if (this.#eraser.places === places) return { carriedOver };
    const entry = Object.fromEntries(fields) as Entry;
    return { entry, carriedOver, ...(await this.#changedFacts(event, entry)) };
  }

  async #eraseEntryField(entry: Entry, field: string): Promise<unknown> {
    const { format } = this.#reader;
    const value = entry[field];
    if (ENTRY_STRUCTURE.has(field) || typeof value === "number" || !value) return value;
    if (entry.type === "message" && field === "message")
      return eraseMessage(this.#eraser, format, value as Message);
    if (isCompaction(entry) && MESSAGE_LISTS.has(field)) return this.#eraseMessages(value as Message[]);
    if (isContextEdit(entry) && field === "replacement") {
      const origin = entry.shortened ? "clipped" : "callers";
      const { message } = value as { message?: Message };
      return message
        ? { ...value, message: await eraseMessage(this.#eraser, format, message, origin) }
        : this.#eraser.erase(value, origin);
    }
    const isSummary = "summary" in entry && ["summary", "details", "usage"].includes(field);
    return this.#eraser.erase(value, isSummary ? "ours" : "callers");
  }

  /** The entry keeps the fingerprint that it is matched by, and gains the one that it has now as an alias. */
  async #changedFacts(event: EntryAppended, entry: Entry): Promise<Partial<EntryAppended>> {
    const { format, runtime } = this.#reader;
    const { digest, countText } = runtime.deps;
    const [before, after] = [await this.#viewOf(event, event.entry), await this.#viewOf(event, entry)];
    if (!before || !after) return {};
    const fingerprint = event.echo ?? fingerprintOfEntry(event as LoggedEntry, format, digest);
    const aliases = [
      ...new Set([fingerprint, ...(event.redacted?.aliases ?? []), fingerprintOf(after, digest)]),
    ];
    const tokens = Math.max(0, event.tokens + countView(after, countText) - countView(before, countText));
    this.hasRecounted ||= tokens !== event.tokens;
    const toolTokens = event.toolTokens && Math.min(event.toolTokens, tokens);
    return { tokens, toolTokens, redacted: { fingerprint, aliases } };
  }

  /** Of the message that callers get for an entry. */
  async #viewOf({ revises, echo }: EntryAppended, entry: Entry): Promise<MessageView | undefined> {
    const { format } = this.#reader;
    let message = messageOfEntry(entry, format);
    if (isContextEdit(entry) && entry.replacement) {
      if (revises !== undefined) message = entry.replacement.message as Message;
      else if (echo) {
        const target = await this.#reader.entryWithId(entry.targetId);
        message = format.applyEdit(messageOfEntry(target.entry, format)!, entry.replacement);
      }
    }
    return message && format.view(message);
  }
}

function holdsText(value: unknown, text: string): boolean {
  if (typeof value === "string") return value.includes(text);
  if (!isContainer(value)) return false;
  if (Array.isArray(value)) return value.some((item) => holdsText(item, text));
  return Object.entries(value).some(([key, item]) => key.includes(text) || holdsText(item, text));
}
