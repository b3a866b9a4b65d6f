import type { TreeEntry } from "@turnfold/protocol";

export interface TreeRow {
  /** `undefined` on the first row: the session's root, or the entries that are not loaded. */
  entry: TreeEntry | undefined;
  label: string | undefined;
  /** Lane 0 is the trunk. A side branch runs one lane to the right of the line that it leaves. */
  lane: number;
  opensBranch: boolean;
  isTip: boolean;
  isOnBranch: boolean;
  /** The entries between this row and the next one that the outline leaves out. */
  hiddenAfter: number;
}

/** A session may have hundreds of folds, so one counts only if it brings a summary. */
const isLandmark = ({ kind, compaction }: TreeEntry): boolean =>
  kind === "user" || kind === "branch_summary" || compaction?.hasNewSummary === true;

/**
 * Orders entries (oldest first) for drawing. At a fork the side branches come first, so that the line carrying
 * on below them, which is the current branch wherever it can be, never changes lane.
 */
export function layoutTree(
  entries: readonly TreeEntry[],
  leafId: string | null,
  isOutline: boolean,
): TreeRow[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const parentOf = (entry: TreeEntry): TreeEntry | undefined => byId.get(entry.parentId ?? "");
  const children = Map.groupBy(entries, parentOf);
  const labels = new Map(
    entries.flatMap(({ names }) => (names ? [[names.targetId, names.label] as const] : [])),
  );
  const branch = new Set<TreeEntry | undefined>([undefined]);
  for (let entry = byId.get(leafId ?? ""); entry; entry = parentOf(entry)) branch.add(entry);

  const rows: TreeRow[] = [];
  // A stack, because a branch is far deeper than recursion may go.
  const pending: Array<Pick<TreeRow, "entry" | "lane" | "opensBranch">> = [
    { entry: undefined, lane: 0, opensBranch: false },
  ];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { entry, lane, opensBranch } = next;
    const below = children.get(entry) ?? [];
    const label = (entry && labels.get(entry.id)) ?? undefined;
    const isPlain = entry && below.length === 1 && !opensBranch && !label && entry.id !== leafId;
    if (isOutline && isPlain && !isLandmark(entry)) rows.at(-1)!.hiddenAfter++;
    else
      rows.push({ ...next, label, isTip: below.length === 0, isOnBranch: branch.has(entry), hiddenAfter: 0 });

    const trunk = below.find((child) => branch.has(child)) ?? below.at(-1);
    if (trunk) pending.push({ entry: trunk, lane, opensBranch: false });
    for (const child of below.toReversed()) {
      if (child !== trunk) pending.push({ entry: child, lane: lane + 1, opensBranch: true });
    }
  }
  return rows;
}
