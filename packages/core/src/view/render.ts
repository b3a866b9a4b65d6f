import type { Message, Part } from "@turnfold/protocol";
import { messageOfEntry } from "../entries/entry-message.ts";
import type { Format } from "../format.ts";
import { unsignedUrl } from "../history/unsigned-url.ts";
import type { BranchMessage } from "./project-path.ts";
import { isAhead, lastChangeAt, type ViewedBranch } from "./viewed-branch.ts";

/** What is sent in place of one message. */
export interface Slot {
  /** The message's index in the caller's history, or else among the branch's messages. */
  index: number;
  messages: Message[];
  changed: boolean;
}

export interface Rendered {
  /** For the messages that the summary leaves out. */
  ahead: Slot[];
  summaryMessage: Message | null;
  kept: Slot[];
}

/** The caller's own copy of a message, with this request's cache markers and signed URLs. */
export interface SentCopy {
  index: number;
  message: Message;
}

export interface RenderOptions {
  keepsReasoning: boolean;
  /** Replies up to this log position were written without the summary, though it was there. */
  unsummarizedUntil?: number;
  /** By log position. It has every message of the branch. */
  sent?: ReadonlyMap<number, SentCopy>;
}

/** The context: a branch under its view, in messages that its provider accepts. */
export function render(branch: ViewedBranch, format: Format, options: RenderOptions): Rendered {
  const { compaction, systemRevisions } = branch;
  const dropsReasoning = format.withoutSignedReasoning !== undefined && !options.keepsReasoning;
  const changedAt = dropsReasoning ? lastChangeAt(branch.path) : 0;
  const signedUntil = changedAt && Math.max(changedAt, options.unsummarizedUntil ?? 0);

  const slots = branch.messages.map((stored, index): Slot => {
    const { logged } = stored;
    const copy = options.sent?.get(logged.position);
    const edited = isEditedHere(stored);
    const given = edited ? withCurrentUrls(stored, copy, format) : (copy?.message ?? stored.message);
    const signedEarlier = signedUntil > 0 && (logged.position < signedUntil || logged.fromOldContext);
    const message = signedEarlier ? format.withoutSignedReasoning!(given) : given;
    return {
      index: copy?.index ?? index,
      messages: message ? [message] : [],
      changed: edited || message !== given,
    };
  });

  const aheadCount = branch.messages.filter((stored) => isAhead(branch, stored)).length;
  const [ahead, kept] = [slots.slice(0, aheadCount), slots.slice(aheadCount)];
  const summaryMessage = compaction ? messageOfEntry(compaction.entry, format)! : null;
  repair(
    [...ahead, { index: -1, messages: summaryMessage ? [summaryMessage] : [], changed: false }, ...kept],
    format,
  );
  const [first] = kept;
  if (first && systemRevisions.length > 0)
    Object.assign(first, { messages: [...systemRevisions, ...first.messages], changed: true });
  return { ahead, summaryMessage, kept };
}

/** A history that fits as it is. */
export function renderAsSent(sent: readonly SentCopy[], format: Format): Rendered {
  const kept = sent.map(({ index, message }) => ({ index, messages: [message], changed: false }));
  repair(kept, format);
  return { ahead: [], summaryMessage: null, kept };
}

export function messagesOf(system: readonly Message[], { ahead, summaryMessage, kept }: Rendered): Message[] {
  const messages = [...system];
  for (const slot of ahead) messages.push(...slot.messages);
  if (summaryMessage) messages.push(summaryMessage);
  for (const slot of kept) messages.push(...slot.messages);
  return messages;
}

/** Whether the model is sent something other than what the caller holds. */
export const isEditedHere = ({ shortening, contentEdit }: BranchMessage): boolean =>
  shortening !== undefined || (contentEdit !== undefined && contentEdit.revises === undefined);

function repair(slots: readonly Slot[], format: Format): void {
  const filled = slots.filter((slot) => slot.messages.length > 0);
  for (const { index, messages } of format.repair(filled.map((slot) => slot.messages[0]!)))
    Object.assign(filled[index]!, { messages, changed: true });
}

/** A shortened message has the URLs of the request that brought it, whose signatures may have expired. */
function withCurrentUrls(
  { message, whole }: BranchMessage,
  copy: SentCopy | undefined,
  format: Format,
): Message {
  const storedUrls = copy ? attachmentUrls(format.view(whole).parts) : [];
  if (storedUrls.length === 0) return message;
  const sentUrls = new Map(
    attachmentUrls(format.view(copy!.message).parts).map((url) => [unsignedUrl(url), url]),
  );
  return JSON.parse(JSON.stringify(message), (_key, value: unknown) =>
    typeof value === "string" && storedUrls.includes(value)
      ? (sentUrls.get(unsignedUrl(value)) ?? value)
      : value,
  ) as Message;
}

function attachmentUrls(parts: readonly Part[]): string[] {
  return parts.flatMap((part) => {
    if (part.type === "toolResult") return attachmentUrls(part.content);
    return (part.type === "image" || part.type === "file") && part.source?.startsWith("http")
      ? [part.source]
      : [];
  });
}
