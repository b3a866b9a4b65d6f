import { useVirtualizer } from "@tanstack/react-virtual";
import type { TranscriptEntry } from "@turnfold/protocol";
import { type ReactElement, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { LoadedBranch } from "../session/use-branch.ts";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import { EntryRow } from "./entry-row.tsx";
import type { FoldedRows } from "./fold-rows.ts";
import { useFollowing } from "./use-following.ts";

/** The next page is asked for while this many rows are still above the viewport. */
const LOOKAHEAD_ROWS = 50;
const USUAL_ROW_PIXELS = 56;

interface ConversationListProps extends FoldedRows {
  transcript: LoadedBranch<TranscriptEntry>;
  isFolded: boolean;
  onFold: (isFolded: boolean) => void;
}

export function ConversationList({
  rows,
  cutIndex,
  transcript,
  isFolded,
  onFold,
}: ConversationListProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]!.key, [rows]),
    estimateSize: () => USUAL_ROW_PIXELS,
    initialOffset: rows.length * USUAL_ROW_PIXELS,
    anchorTo: "end",
    // The anchor is wanted for rows that arrive at the top. Staying at the end is left to `useFollowing`.
    scrollEndThreshold: -1,
    overscan: 6,
    paddingEnd: 8,
  });
  const [isSeekingCut, setSeekingCut] = useState(false);
  const { isFollowing, setFollowing, onScroll } = useFollowing(virtualizer, isSeekingCut);

  // Unfolding takes the reader to the cut, which may first have to be loaded. Folding goes back to the end.
  // It must settle before the next scroll event, which would take the vanished rows for a scroll upward.
  useLayoutEffect(() => {
    setSeekingCut(!isFolded);
    if (isFolded) setFollowing(true);
  }, [isFolded, setFollowing]);
  useEffect(() => {
    if (!isSeekingCut || cutIndex < 0) return;
    virtualizer.scrollToIndex(cutIndex, { align: "center" });
    setFollowing(false);
    setSeekingCut(false);
  }, [isSeekingCut, cutIndex, virtualizer, setFollowing]);

  const { hasEarlier, isLoadingEarlier, error, loadEarlier } = transcript;
  const isNearTop = (virtualizer.range?.startIndex ?? Infinity) < LOOKAHEAD_ROWS;
  const wantsEarlier = (isNearTop || isSeekingCut) && hasEarlier && !(isFolded && cutIndex >= 0);
  useEffect(() => {
    if (wantsEarlier && !isLoadingEarlier && !error) loadEarlier();
  }, [wantsEarlier, isLoadingEarlier, error, loadEarlier, rows]);

  return (
    <>
      <VirtualRows
        ref={scroller}
        virtualizer={virtualizer}
        aria-label="Conversation"
        onScroll={onScroll}
        onClick={({ target }) => {
          // A part that is opened must grow downward, and not push its own first line out of sight.
          if ((target as Element).closest("details:not([open])")) setFollowing(false);
        }}
      >
        {(index) => {
          const row = rows[index]!;
          return row.entry ? (
            <EntryRow entry={row.entry} isSummarized={row.isSummarized} />
          ) : (
            <div className="cut-line row">
              <button className="quiet" onClick={() => onFold(!isFolded)}>
                {isFolded ? "Earlier messages are summarized · unfold" : "↑ summarized · ↓ kept"}
              </button>
            </div>
          );
        }}
      </VirtualRows>
      {!isFollowing && (
        <button className="jump-to-latest" onClick={() => setFollowing(true)}>
          ↓ Latest
        </button>
      )}
    </>
  );
}
