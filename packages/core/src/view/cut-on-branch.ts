import { mayOpenKeptPart } from "../cut/cut-points.ts";
import { isContextEdit } from "../entries/entry-types.ts";
import type { Format } from "../format.ts";
import { originalIdOf } from "../log/events.ts";
import type { Cut } from "../log/work.ts";
import type { BranchMessage, Path } from "./project-path.ts";
import { summarizes } from "./standing-compactions.ts";
import type { ViewedBranch } from "./viewed-branch.ts";

/**
 * Half of the fence: the cut as it falls on a thread's branch, or `undefined` if its span or its base summary is
 * not what it was. A branch that contains the anchor has the same span, whatever follows it.
 */
export function cutOnBranch(
  { branch, format }: { branch: ViewedBranch; format: Format },
  cut: Cut,
): Cut | undefined {
  const { path, compaction, messages } = branch;
  const base = compaction ? originalIdOf(compaction) : null;
  if (cut.forJournal) {
    const { plannedAt } = cut.forJournal;
    const isExtended =
      cut.baseCompactionId === base || compaction?.fold?.extended.includes(cut.baseCompactionId!);
    // Any other revision of the span withdraws the journal. This one may be of an attachment that is left out.
    const isRevised = path.some(
      ({ revises, position, copyOf }) =>
        revises !== undefined && summarizes(cut, revises) && (copyOf?.position ?? position) > plannedAt,
    );
    return isExtended && !isRevised ? cut : undefined;
  }
  if (cut.baseCompactionId !== base || cut.lastEditId !== lastEditOfSpan(path, cut)) return undefined;

  if (path.some(({ position }) => position === cut.keptFrom)) return cut;

  const hasAnchor = path.some(({ position }) => position === cut.anchor);
  const afterAnchor = messages.findIndex(({ logged }) => logged.position > cut.anchor!);
  const opening = messages[afterAnchor];
  if (!hasAnchor || !opening) return undefined;
  if (
    !mayOpenKeptPart({ ...format.view(opening.message), role: opening.role }, messages[afterAnchor - 1]?.role)
  )
    return undefined;
  return { ...cut, firstKeptEntryId: opening.logged.entry.id, keptFrom: opening.logged.position };
}

export function lastEditOfSpan(path: Path, cut: Pick<Cut, "keptFrom" | "leftOut">): string | null {
  const edit = path.findLast(({ entry, revises }) =>
    revises === undefined ? isContextEdit(entry) && !entry.shortened : summarizes(cut, revises),
  );
  return edit ? originalIdOf(edit) : null;
}

export function splitAtCut(
  messages: readonly BranchMessage[],
  cut: Pick<Cut, "keptFrom" | "leftOut">,
): { span: BranchMessage[]; kept: BranchMessage[] } {
  const [span, kept]: [BranchMessage[], BranchMessage[]] = [[], []];
  for (const stored of messages) (summarizes(cut, stored.logged.position) ? span : kept).push(stored);
  return { span, kept };
}
