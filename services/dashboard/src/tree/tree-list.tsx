import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from "react";
import { kindName } from "../messages/kind-name.ts";
import { useOpenSession } from "../session/open-session.ts";
import { exactNumber } from "../text/quantities.ts";
import { clockTime, fullTime } from "../text/times.ts";
import { Badge } from "../ui/badge.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import { BranchLines, ROW_PIXELS } from "./branch-lines.tsx";
import type { TreeRow } from "./layout-tree.ts";
import "./tree-list.css";

const KEY_STEPS = new Map([
  ["ArrowUp", -1],
  ["ArrowDown", 1],
  ["PageUp", -15],
  ["PageDown", 15],
  ["Home", -Infinity],
  ["End", Infinity],
]);

interface TreeListProps {
  rows: TreeRow[];
  selected: TreeRow | undefined;
  rootName: string;
  onSelect: (row: TreeRow) => void;
  onActivate: () => void;
}

export function TreeList({ rows, selected, rootName, onSelect, onActivate }: TreeListProps): ReactElement {
  const { leafId } = useOpenSession().status;
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PIXELS,
    overscan: 10,
    paddingStart: 6,
    paddingEnd: 6,
  });
  const selectedIndex = selected ? rows.indexOf(selected) : -1;
  const lastOnBranch = rows.findLastIndex((row) => row.isOnBranch);
  useEffect(() => scroller.current?.focus(), []);
  useEffect(() => {
    if (selectedIndex >= 0) virtualizer.scrollToIndex(selectedIndex);
  }, [selectedIndex, virtualizer]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS.get(event.key);
    if (step) onSelect(rows[Math.max(0, Math.min(rows.length - 1, selectedIndex + step))]!);
    else if (event.key === "Enter") onActivate();
    else return;
    event.preventDefault();
  }

  return (
    <VirtualRows
      ref={scroller}
      virtualizer={virtualizer}
      role="listbox"
      aria-label="Tree"
      aria-activedescendant={`tree-row-${selectedIndex}`}
      onKeyDown={onKeyDown}
    >
      {(index) => {
        const row = rows[index]!;
        const { entry, label, hiddenAfter } = row;
        const isLeaf = (entry?.id ?? null) === leafId;
        return (
          <div
            id={`tree-row-${index}`}
            className="tree-row row"
            role="option"
            aria-selected={row === selected}
            data-kind={entry?.kind}
            data-on-branch={row.isOnBranch}
            onClick={() => onSelect(row)}
            onDoubleClick={onActivate}
          >
            <BranchLines row={row} isLeaf={isLeaf} branchGoesOn={index < lastOnBranch} />
            {entry && <span className="tree-kind">{kindName(entry.kind)}</span>}
            {label && <Badge tone="warning">{label}</Badge>}
            <span className="one-line">{entry ? entry.preview : rootName}</span>
            {isLeaf && <Badge tone="good">current</Badge>}
            <span className="tree-note push" title="Entries left out after this one">
              {hiddenAfter > 0 && `+${exactNumber(hiddenAfter)}`}
            </span>
            {entry && (
              <span className="tree-note wide-only" title={fullTime(entry.at)}>
                {clockTime(entry.at)}
              </span>
            )}
          </div>
        );
      }}
    </VirtualRows>
  );
}
