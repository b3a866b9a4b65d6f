import {
  type Attachment,
  fingerprintOf,
  fingerprintOfEntry,
  indexKey,
  isLoggedCompaction,
  isPlaceholderMessage,
  type LoggedCompaction,
  type LoggedEntry,
  type SentHistory,
  type SentMessage,
} from "@turnfold/core";
import { inOneStep } from "@turnfold/slices";
import type { SessionReader } from "../log/session-reader.ts";

export interface Unechoed {
  sent: SentHistory;
  echoed?: Attachment["echoed"];
  /** How many messages came ahead of the summary. */
  aheadCount: number;
}

/**
 * Recognizes our own summary and shortened messages, which a caller that keeps the returned context sends back.
 * Messages in `stored` are known to be the caller's own.
 */
export async function undoEchoes(
  reader: SessionReader,
  sent: SentHistory,
  stored: ReadonlySet<string>,
): Promise<Unechoed> {
  const unknown = await inOneStep(() => sent.messages.filter(({ fingerprint }) => !stored.has(fingerprint)));
  const positions = await reader.lookup(unknown.map(({ fingerprint }) => indexKey.echo(fingerprint)));
  const sources = new Map<SentMessage, LoggedEntry>();
  for (const [index, position] of positions.entries())
    if (position !== undefined) sources.set(unknown[index]!, await reader.entryAt(position));
  if (sources.size === 0) return { sent, aheadCount: 0 };

  const messages: SentMessage[] = [];
  let summary: { compaction: LoggedCompaction; aheadCount: number; index: number } | undefined;
  const carriedOver: string[] = [];
  for (const message of sent.messages) {
    if (message.fingerprint === carriedOver.shift()) continue;
    carriedOver.length = 0;
    const source = sources.get(message);
    if (!source) messages.push(message);
    else if (!isLoggedCompaction(source))
      messages.push({ ...message, fingerprint: (await originalOf(reader, source)) ?? message.fingerprint });
    else if (summary || sent.after?.count || messages.length > (source.leftOut?.length ?? 0))
      messages.push(message);
    else {
      summary = { compaction: source, aheadCount: messages.length, index: message.index };
      carriedOver.push(...carriedFingerprints(reader, source));
    }
  }
  if (!summary) return { sent: { ...sent, messages }, aheadCount: 0 };
  const { compaction, aheadCount, index } = summary;
  const { parent: anchor } = await reader.entryAt(compaction.keptFrom);
  return { sent: { ...sent, messages }, echoed: { compaction, anchor, index }, aheadCount };
}

/** Of the messages that a context has right after this summary. */
function carriedFingerprints(
  { format, runtime }: SessionReader,
  { carriedOver = [] }: LoggedCompaction,
): string[] {
  return carriedOver
    .map((message) => format.view(message))
    .filter((view) => !isPlaceholderMessage(view))
    .map((view) => fingerprintOf(view, runtime.deps.digest));
}

/** The fingerprint that an edit's target has on the branch. Format 1 stored it as it was worked out then. */
async function originalOf(
  reader: SessionReader,
  { entry, echoOf }: LoggedEntry,
): Promise<string | undefined> {
  const target = await reader.entryWithId(entry.targetId as string);
  return target.fingerprint ? echoOf : fingerprintOfEntry(target, reader.format, reader.runtime.deps.digest);
}
