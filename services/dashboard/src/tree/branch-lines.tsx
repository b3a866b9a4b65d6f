import type { ReactElement } from "react";
import type { TreeRow } from "./layout-tree.ts";

export const ROW_PIXELS = 28;
const MIDDLE = ROW_PIXELS / 2;
const LANE_PIXELS = 16;
/** Deeper branches share the last lane, so that their text stays on the screen. */
const LAST_LANE = 10;

const xOf = (lane: number): number => lane * LANE_PIXELS + LANE_PIXELS / 2;

interface BranchLinesProps {
  row: TreeRow;
  isLeaf: boolean;
  /** The current branch, which is always lane 0, carries on below this row. */
  branchGoesOn: boolean;
}

/** One row's slice of the drawing. */
export function BranchLines({ row, isLeaf, branchGoesOn }: BranchLinesProps): ReactElement {
  const lane = Math.min(row.lane, LAST_LANE);
  const x = xOf(lane);
  const fromAbove = row.opensBranch
    ? `M${xOf(lane - 1)} 0Q${xOf(lane - 1)} ${MIDDLE} ${x} ${MIDDLE}`
    : `M${x} 0V${MIDDLE}`;
  return (
    <svg className="branch-lines" width={(lane + 1) * LANE_PIXELS} height={ROW_PIXELS} aria-hidden>
      {row.entry && <path d={fromAbove} data-current={row.isOnBranch} />}
      {Array.from({ length: lane }, (_, passing) => (
        <path
          key={passing}
          d={`M${xOf(passing)} 0V${ROW_PIXELS}`}
          data-current={passing === 0 && branchGoesOn}
        />
      ))}
      {!row.isTip && <path d={`M${x} ${MIDDLE}V${ROW_PIXELS}`} data-current={lane === 0 && branchGoesOn} />}
      <circle cx={x} cy={MIDDLE} r={isLeaf ? 5 : 3.5} data-current={row.isOnBranch} data-leaf={isLeaf} />
    </svg>
  );
}
