import type { Thread } from "../decide/thread.ts";
import type { CompactionEntry } from "../entries/entry-types.ts";
import type { EntryAppended } from "../log/events.ts";
import type { Cut } from "../log/work.ts";
import type { ViewedBranch } from "./viewed-branch.ts";

/** The system prompt, copied into a compaction so that a context never needs an entry before the cut. */
export function promptCheckpoint({
  branch,
  format,
  state,
  now,
}: Thread): Pick<CompactionEntry, "systemMessage" | "systemMessages" | "systemRevisions"> {
  const sent = state.config.leadingSystem?.value;
  const revisions = [
    ...branch.systemRevisions,
    ...branch.messages.filter(({ role }) => role === "system").map(({ message }) => message),
  ];
  const messages = [...(sent ?? branch.system), ...revisions];
  if (messages.length === 0) return {};
  if (!format.foldSystem) return { systemMessages: messages };
  return {
    systemMessage: format.foldSystem(messages, now),
    ...(sent && revisions.length > 0 && { systemRevisions: revisions }),
  };
}

/** The entries before a cut that the context goes on needing: the messages that are left out, and their edits. */
export function leftOutOf(
  { messages }: ViewedBranch,
  { leftOut }: Pick<Cut, "leftOut">,
): Pick<EntryAppended, "leftOut"> {
  if (!leftOut) return {};
  const positions = messages
    .filter(({ logged }) => leftOut.includes(logged.position))
    .flatMap(({ logged, contentEdit, shortening }) => [logged, contentEdit, shortening])
    .flatMap((logged) => logged?.position ?? []);
  return { leftOut: positions.sort((a, b) => a - b) };
}
