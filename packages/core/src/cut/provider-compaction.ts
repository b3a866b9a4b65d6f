import type { Format } from "../format.ts";
import { perObject } from "../per-object.ts";
import type { BranchMessage } from "../view/project-path.ts";
import { isAhead, type ViewedBranch } from "../view/viewed-branch.ts";
import { findCutPoints } from "./cut-points.ts";

const known = perObject<ViewedBranch, BranchMessage[]>();

/** The provider's newest compaction, with the reply that holds it and that reply's results. */
export function providerCompaction(branch: ViewedBranch, format: Format): BranchMessage[] {
  return known(branch, () => findGroup(branch, format));
}

function findGroup(branch: ViewedBranch, format: Format): BranchMessage[] {
  const holder = branch.messages.findLast(({ message }) => format.holdsCompaction?.(message));
  if (!holder) return [];
  // The summary stands between the messages ahead of it and the kept ones.
  const side = branch.messages.filter((stored) => isAhead(branch, stored) === isAhead(branch, holder));
  const index = side.indexOf(holder);
  const points = findCutPoints(side.map(({ message, role }) => ({ ...format.view(message), role })));
  return side.slice(
    points.findLast((point) => point <= index),
    points.find((point) => point > index),
  );
}
