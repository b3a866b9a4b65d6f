import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactElement, type UIEvent, useCallback, useEffect, useRef } from "react";
import { kindName, kindOf } from "../messages/kind-name.ts";
import { useOpenSession } from "../session/open-session.ts";
import { describeMark } from "../text/describe-mark.ts";
import { exactNumber } from "../text/quantities.ts";
import { clockTime, fullTime } from "../text/times.ts";
import { Badge } from "../ui/badge.tsx";
import { KEEPS_PLACE, VirtualRows } from "../ui/virtual-rows.tsx";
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
  isOutline: boolean;
  rootName: string;
  onSelect: (row: TreeRow) => void;
  onActivate: () => void;
}

export function TreeList({
  rows,
  selected,
  isOutline,
  rootName,
  onSelect,
  onActivate,
}: TreeListProps): ReactElement {
  const { leafId } = useOpenSession().status;
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    ...KEEPS_PLACE,
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]!.entry?.id ?? "", [rows]),
    estimateSize: () => ROW_PIXELS,
    overscan: 10,
    paddingStart: 6,
    paddingEnd: 6,
  });
  const selectedIndex = selected ? rows.indexOf(selected) : -1;
  const lastOnBranch = rows.findLastIndex((row) => row.isOnBranch);
  useEffect(() => scroller.current?.focus(), []);
  // The selection follows the leaf, but the list follows the selection only until the reader scrolls away from it.
  const isFollowing = useRef(true);
  useEffect(() => {
    isFollowing.current = true;
  }, [isOutline]);
  useEffect(() => {
    if (isFollowing.current && selectedIndex >= 0) virtualizer.scrollToIndex(selectedIndex);
  }, [selectedIndex, isOutline, virtualizer]);

  function onScroll({ currentTarget: { scrollTop, clientHeight } }: UIEvent<HTMLElement>): void {
    const top = selectedIndex * ROW_PIXELS - scrollTop;
    if (selectedIndex >= 0) isFollowing.current = top > -ROW_PIXELS && top < clientHeight;
  }

  function select(row: TreeRow): void {
    isFollowing.current = true;
    onSelect(row);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS.get(event.key);
    if (step) select(rows[Math.max(0, Math.min(rows.length - 1, selectedIndex + step))]!);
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
      onScroll={onScroll}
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
            data-kind={entry && kindOf(entry)}
            data-on-branch={row.isOnBranch}
            onClick={() => select(row)}
            onDoubleClick={onActivate}
          >
            <BranchLines row={row} isLeaf={isLeaf} branchGoesOn={index < lastOnBranch} />
            {entry && <span className="tree-kind">{kindName(kindOf(entry))}</span>}
            {label && <Badge tone="warning">{label}</Badge>}
            <span className="one-line">
              {entry?.compaction ? describeMark(entry.compaction) : (entry?.preview ?? rootName)}
            </span>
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
