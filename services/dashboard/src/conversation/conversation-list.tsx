import { useVirtualizer } from "@tanstack/react-virtual";
import type { TranscriptEntry } from "@turnfold/protocol";
import { type ReactElement, useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { USUAL_ROW_PIXELS } from "../messages/message-row.tsx";
import { useHeld } from "../ui/use-held.ts";
import { KEEPS_PLACE, LOOKAHEAD_ROWS, VirtualRows } from "../ui/virtual-rows.tsx";
import { EntryRow } from "./entry-row.tsx";
import { useFollowing } from "./use-following.ts";
import type { Transcript } from "./use-transcript.ts";

/** This much of what led up to a sought row stays in view above it. */
const LEAD_PIXELS = 160;

interface ConversationListProps {
  transcript: Transcript;
  entries: TranscriptEntry[];
  targetId: string | undefined;
  /** Whether the summarized part is shown too. */
  showsAll: boolean;
  onToggle: () => void;
  /** The default is to scroll to the end. */
  onLatest: (() => void) | undefined;
}

export function ConversationList({
  transcript,
  entries,
  targetId,
  showsAll,
  onToggle,
  onLatest,
}: ConversationListProps): ReactElement {
  const { keptFrom, hasEarlier, isLoadingEarlier, loadEarlier, hasLater, loadLater, error } = transcript;
  const [isFollowing, setFollowing] = useState(targetId === undefined);
  // A compaction hides no message from a reader who has scrolled up. They go once the reader is back at the end.
  const [heldCut] = useHeld(keptFrom, (held) => !isFollowing && held < keptFrom);
  const shownFrom = showsAll ? 0 : heldCut;
  const rows = useMemo(() => entries.filter(({ position }) => position >= shownFrom), [entries, shownFrom]);
  const isLoadedFrom = (position: number): boolean => position > 0 && entries[0]!.position <= position;
  const isStartHidden = isLoadedFrom(shownFrom);
  const cutIndex = isLoadedFrom(keptFrom) ? rows.findIndex(({ position }) => position >= keptFrom) : -1;
  const soughtIndex = targetId === undefined ? cutIndex : rows.findIndex(({ id }) => id === targetId);

  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    ...KEEPS_PLACE,
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]!.id, [rows]),
    estimateSize: () => USUAL_ROW_PIXELS,
    initialOffset: (targetId === undefined ? rows.length : Math.max(0, soughtIndex)) * USUAL_ROW_PIXELS,
    overscan: 6,
    paddingEnd: 8,
    scrollPaddingStart: LEAD_PIXELS,
  });
  const [isSeeking, setSeeking] = useState(showsAll);
  const onScroll = useFollowing(virtualizer, isFollowing && !isSeeking, (isAtEnd) =>
    setFollowing(isAtEnd && !hasLater),
  );

  // Showing all takes the reader to the target or the cut, which may first have to be loaded. Hiding goes back to
  // the end. It must settle before the next scroll event, which would take the vanished rows for a scroll upward.
  useLayoutEffect(() => {
    setSeeking(showsAll);
    if (!showsAll) setFollowing(true);
  }, [showsAll]);
  useEffect(() => {
    if (!isSeeking || soughtIndex < 0) return;
    // It aims at an index over several frames, so no earlier page may come in until it has settled.
    virtualizer.scrollToIndex(soughtIndex, { align: "start", onSettled: () => setSeeking(false) });
    setFollowing(false);
  }, [isSeeking, soughtIndex, virtualizer]);

  const { startIndex, endIndex } = virtualizer.range ?? { startIndex: Infinity, endIndex: -Infinity };
  const wantsEarlier =
    (isSeeking ? soughtIndex < 0 : startIndex < LOOKAHEAD_ROWS) && hasEarlier && !isStartHidden;
  useEffect(() => {
    if (wantsEarlier && !isLoadingEarlier && !error) loadEarlier();
  }, [wantsEarlier, isLoadingEarlier, error, loadEarlier, rows]);
  const wantsLater = hasLater && endIndex > rows.length - LOOKAHEAD_ROWS;
  useEffect(() => {
    if (wantsLater) loadLater();
  }, [wantsLater, loadLater]);

  function lineAbove(index: number): string | undefined {
    if (index === 0 && isStartHidden) return "Earlier messages are summarized · show them";
    return index === cutIndex ? "↑ summarized · ↓ kept" : undefined;
  }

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
          const entry = rows[index]!;
          const line = lineAbove(index);
          return (
            <>
              {line && (
                <div className="cut-line row">
                  <button className="quiet" onClick={onToggle}>
                    {line}
                  </button>
                </div>
              )}
              <EntryRow
                entry={entry}
                isSummarized={entry.position < keptFrom}
                isTarget={entry.id === targetId}
              />
            </>
          );
        }}
      </VirtualRows>
      {!isFollowing && (
        <button className="jump-to-latest" onClick={onLatest ?? (() => setFollowing(true))}>
          ↓ Latest
        </button>
      )}
    </>
  );
}
