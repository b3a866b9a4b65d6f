import type { MessageView } from "@turnfold/protocol";
import { mayOpenKeptPart } from "../cut/cut-points.ts";
import type { Decision, EntryFacts, NewEntry } from "../decide/decision.ts";
import { newestRevisions } from "../history/outline.ts";
import { type LoggedEntry, originalIdOf } from "../log/events.ts";
import type { Cut } from "../log/work.ts";
import { leftOutOf, promptCheckpoint } from "./compaction-fields.ts";
import type { Path } from "./project-path.ts";
import { type LoggedCompaction, summarizes, wasUndone } from "./standing-compactions.ts";
import type { ViewedBranch } from "./viewed-branch.ts";

/** A summary's cut, with the entry before it. */
export function cutOfView({ compaction, path }: ViewedBranch): Pick<Cut, "keptFrom" | "anchor"> | undefined {
  if (!compaction) return undefined;
  const { keptFrom } = compaction;
  return { keptFrom, anchor: path.find(({ position }) => position === keptFrom)?.parent };
}

/**
 * A view holds on every branch that contains its anchor. Its entries are repeated on the new branch, because Pi
 * and the API's readers find a branch's summary among its entries. The log stores a repeat in a few bytes.
 * `firstNew` is the message that is about to be appended.
 */
export function carryView(decision: Decision, left: ViewedBranch, firstNew: MessageView | undefined): void {
  const { compaction } = left;
  const anchor = cutOfView(left)?.anchor ?? 0;
  if (
    compaction &&
    spanRevisions(left.path, compaction, anchor) === spanRevisions(decision.branch.path, compaction, anchor)
  )
    carryCompaction(decision, compaction, anchor, firstNew);

  const shortenings = new Map(left.messages.map(({ logged, shortening }) => [logged.position, shortening]));
  for (const { logged, contentEdit, shortening: present } of decision.branch.messages) {
    const shortening = shortenings.get(logged.position);
    if (!shortening || present) continue;
    const fingerprint = contentEdit?.fingerprint ?? logged.fingerprint;
    const { tokens, echo, echoOf } = shortening;
    if (fingerprint === undefined || fingerprint === echoOf)
      copyEntry(decision, shortening, {}, { tokens, echo, echoOf });
  }
}

/** Repeats a compaction on this branch, if its span is here and the branch has no later cut. */
export function carryCompaction(
  decision: Decision,
  compaction: LoggedCompaction,
  anchor: number,
  firstNew: MessageView | undefined,
): void {
  const { branch, format } = decision;
  const own = branch.compaction;
  if (wasUndone(compaction, decision.session)) return;
  if (own && (originalIdOf(own) === originalIdOf(compaction) || own.keptFrom > anchor)) return;
  if (!branch.path.some(({ position }) => position === anchor)) return;

  const index = branch.messages.findIndex(({ logged }) => logged.position > anchor);
  const first = branch.messages[index];
  const opening = first ? { ...format.view(first.message), role: first.role } : firstNew;
  const roleBefore = branch.messages.at(first ? index - 1 : -1)?.role;
  const isSameCut =
    first !== undefined && branch.path.some(({ position }) => position === compaction.keptFrom);
  if (!isSameCut && !(opening && mayOpenKeptPart(opening, roleBefore))) return;

  const id = decision.deps.newId();
  const firstKeptEntryId = isSameCut ? compaction.entry.firstKeptEntryId : (first?.logged.entry.id ?? id);
  const prompt = {
    systemMessage: undefined,
    systemMessages: undefined,
    systemRevisions: undefined,
    ...promptCheckpoint(decision),
  };
  const { fold, carriedOver, warnings } = compaction;
  // The tokens were spent once.
  copyEntry(
    decision,
    compaction,
    { id, firstKeptEntryId, usage: undefined, ...prompt },
    { ...leftOutOf(branch, compaction), fold, carriedOver, warnings },
  );
}

export function copyEntry(
  decision: Decision,
  source: LoggedEntry,
  changes: Partial<NewEntry>,
  facts: EntryFacts,
): void {
  const { id, parentId: _parentId, ...fields } = source.entry;
  const copyOf = source.copyOf ?? { id, position: source.position };
  decision.appendEntry({ ...fields, ...changes }, { ...facts, copyOf });
}

/** Names the revisions of a summary's span that were made after its anchor. Both branches share the earlier ones. */
function spanRevisions(path: Path, compaction: LoggedCompaction, anchor: number): string {
  const revisions = [...newestRevisions(path).values()].filter(
    ({ position, revises }) => position > anchor && revises! <= anchor && summarizes(compaction, revises!),
  );
  return revisions.map(originalIdOf).sort().join();
}
