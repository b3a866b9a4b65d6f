import type { Message, Part, Warning } from "@turnfold/protocol";
import { parseJson } from "@turnfold/protocol/json";
import type { Thread } from "../decide/thread.ts";
import { messageOfEntry } from "../entries/entry-message.ts";
import { isBranchSummary } from "../entries/entry-types.ts";
import { attachmentsIn } from "../entries/find-parts.ts";
import type { Format } from "../format.ts";
import { unsignedUrl } from "../history/unsigned-url.ts";
import { modelOf } from "../log/state.ts";
import { bridgeRoles } from "./bridge-roles.ts";
import type { BranchMessage } from "./project-path.ts";
import { isAhead, lastChangeAt, type ViewedBranch } from "./viewed-branch.ts";

/** What is sent in place of one message. */
export interface Slot {
  /** The message's index in the caller's history, or else among the branch's messages. */
  index: number;
  messages: Message[];
  changed: boolean;
  isSummary?: true;
}

export interface Rendered {
  /** For the messages that the summary leaves out. */
  ahead: Slot[];
  summaryMessage: Message | null;
  kept: Slot[];
  /** What the context lacks of the messages, or has in their place. */
  warnings: Warning[];
}

/** The caller's own copy of a message, with this request's cache markers and signed URLs. */
export interface SentCopy {
  index: number;
  message: Message;
  /** The caller holds something else at that index. */
  differs?: boolean;
}

export interface RenderOptions {
  /** Whether a change of the view takes the signed reasoning before it out of the context. */
  dropsReasoning: boolean;
  alternatesRoles: boolean;
  /** No signed reasoning from before this log position is sent. */
  reasoningRefusedAt?: number;
  /** The log position of a change to the context that no entry tells of. */
  alteredAt?: number;
  /** Replies up to this log position were written without the summary, though it was there. */
  unsummarizedUntil?: number;
  /** By log position. It has every message of the branch. */
  sent?: ReadonlyMap<number, SentCopy>;
}

export function renderOptionsOf({ format, settings, state }: Thread): RenderOptions {
  const { checksPrefix, alternatesRoles } = format.rulesFor(modelOf(state.config));
  const { reasoningRefusedAt } = state.config;
  return {
    dropsReasoning: reasoningRefusedAt !== undefined || (checksPrefix && !settings.keepsReasoning),
    alternatesRoles,
    reasoningRefusedAt,
    alteredAt: state.alteredAt,
    unsummarizedUntil: state.servedAsSentAt,
  };
}

/** The context: a branch under its view, in messages that its provider accepts. */
export function render(branch: ViewedBranch, format: Format, options: RenderOptions): Rendered {
  const { compaction, systemRevisions } = branch;
  const changedAt =
    options.dropsReasoning && format.withoutSignedReasoning
      ? Math.max(lastChangeAt(branch.path), options.alteredAt ?? 0)
      : 0;
  const signedUntil = Math.max(
    changedAt && Math.max(changedAt, options.unsummarizedUntil ?? 0),
    options.reasoningRefusedAt ?? 0,
  );
  const warnings = new Set<Warning>(compaction?.warnings);
  const ours = new Set<Message>();

  const slots = branch.messages.map((stored, index): Slot => {
    const { logged } = stored;
    const copy = options.sent?.get(logged.position);
    const edited = isEditedHere(stored);
    const given = edited ? withCurrentUrls(stored, copy, format) : (copy?.message ?? stored.message);
    if (stored.shortening) for (const warning of lossesOf(stored, format)) warnings.add(warning);
    // A message ahead of the summary has lost its neighbors, so its place is our doing.
    if (isBranchSummary(logged.entry) || isAhead(branch, stored)) ours.add(given);
    const slot = {
      index: copy?.index ?? index,
      messages: [given],
      changed: edited || copy?.differs === true,
    };
    if (signedUntil > 0 && (logged.position < signedUntil || logged.fromOldContext))
      unsign(slot, format, warnings);
    return slot;
  });

  const aheadCount = branch.messages.filter((stored) => isAhead(branch, stored)).length;
  const [ahead, kept] = [slots.slice(0, aheadCount), slots.slice(aheadCount)];
  const summaryMessage = compaction ? messageOfEntry(compaction.entry, format)! : null;
  if (summaryMessage) ours.add(summaryMessage);
  const summary: Slot = {
    index: -1,
    messages: summaryMessage ? [summaryMessage] : [],
    changed: false,
    isSummary: true,
  };
  const all = [...ahead, summary, ...kept];
  repair(all, format, ours, warnings);
  putBeforeKept(kept, systemRevisions, compaction?.carriedOver ?? [], format);
  if (options.alternatesRoles) bridgeRoles(all, ours, format);
  return { ahead, summaryMessage, kept, warnings: [...warnings] };
}

/** A history that fits as it is. Its trims change what precedes its reasoning, so after a refusal none is sent. */
export function renderAsSent(sent: readonly SentCopy[], format: Format, options: RenderOptions): Rendered {
  const kept = sent.map(({ index, message, differs = false }): Slot => ({
    index,
    messages: [message],
    changed: differs,
  }));
  const warnings = new Set<Warning>();
  const ours = new Set<Message>();
  if (options.reasoningRefusedAt) for (const slot of kept) unsign(slot, format, warnings);
  repair(kept, format, ours, warnings);
  if (options.alternatesRoles) bridgeRoles(kept, ours, format);
  return { ahead: [], summaryMessage: null, kept, warnings: [...warnings] };
}

export function messagesOf(system: readonly Message[], { ahead, summaryMessage, kept }: Rendered): Message[] {
  const messages = [...system];
  for (const slot of ahead) messages.push(...slot.messages);
  if (summaryMessage) messages.push(summaryMessage);
  for (const slot of kept) messages.push(...slot.messages);
  return messages;
}

/** Whether the model is sent something other than what the caller holds. */
const isEditedHere = ({ shortening, contentEdit }: BranchMessage): boolean =>
  shortening !== undefined || (contentEdit !== undefined && contentEdit.revises === undefined);

function lossesOf({ whole, message }: BranchMessage, format: Format): Warning[] {
  const [before, after] = [format.view(whole).parts, format.view(message).parts];
  const reasoningIn = (parts: Part[]): Part[] => parts.filter(({ type }) => type === "reasoning");
  const losses: Warning[] = ["messages_shortened"];
  if (attachmentsIn(after).length < attachmentsIn(before).length) losses.push("attachments_removed");
  if (reasoningIn(after).length < reasoningIn(before).length) losses.push("reasoning_removed");
  return losses;
}

function unsign(slot: Slot, format: Format, warnings: Set<Warning>): void {
  const [given] = slot.messages;
  const message = format.withoutSignedReasoning?.(given!);
  if (message === undefined || message === given) return;
  Object.assign(slot, { messages: message ? [message] : [], changed: true });
  warnings.add("reasoning_removed");
}

/** Adds the messages that it writes to `ours`. */
function repair(slots: readonly Slot[], format: Format, ours: Set<Message>, warnings: Set<Warning>): void {
  const filled = slots.filter((slot) => slot.messages.length > 0);
  for (const { index, messages } of format.repair(filled.map((slot) => slot.messages[0]!))) {
    const slot = filled[index]!;
    for (const message of messages) if (message !== slot.messages[0]) ours.add(message);
    Object.assign(slot, { messages, changed: true });
    warnings.add("messages_repaired");
  }
}

/** Claude takes no user message right after a system message, and OpenAI takes no two updates in a row. */
function putBeforeKept(
  kept: readonly Slot[],
  systemRevisions: Message[],
  carriedOver: Message[],
  format: Format,
): void {
  const first = kept.find(({ messages }) => messages.length > 0);
  if (!first || systemRevisions.length + carriedOver.length === 0) return;
  const opening = first.messages[0]!;
  const last = carriedOver.at(-1);
  const needsBridge =
    last &&
    (format.view(opening).role === "user" || format.carryOver!([last, opening]).includes(format.bridge!));
  const bridge = needsBridge ? [format.bridge!] : [];
  Object.assign(first, {
    messages: [...systemRevisions, ...carriedOver, ...bridge, ...first.messages],
    changed: true,
  });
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
  const text = JSON.stringify(message, (_key, value: unknown) =>
    typeof value === "string" && storedUrls.includes(value)
      ? (sentUrls.get(unsignedUrl(value)) ?? value)
      : value,
  );
  return parseJson(text) as Message;
}

function attachmentUrls(parts: readonly Part[]): string[] {
  return attachmentsIn(parts).flatMap(({ source }) => (source?.startsWith("http") ? source : []));
}
