import { useVirtualizer } from "@tanstack/react-virtual";
import type { ModelViewItem } from "@turnfold/protocol";
import { type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { MessageRow, USUAL_ROW_PIXELS } from "../messages/message-row.tsx";
import { OpenPartsContext } from "../messages/part-view.tsx";
import { useOpenSession } from "../session/open-session.ts";
import { Badge } from "../ui/badge.tsx";
import { LOOKAHEAD_ROWS, VirtualRows } from "../ui/virtual-rows.tsx";

interface SentListProps {
  items: ModelViewItem[];
  branch: string | null;
  /** Absent while there is nothing to ask for. */
  loadMore: (() => unknown) | undefined;
  onScrolled: (isScrolled: boolean) => void;
}

export function SentList({ items, branch, loadMore, onScrolled }: SentListProps): ReactElement {
  const { openText } = useOpenSession();
  const [openParts] = useState(() => new Set<string>());
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => items[index]!.key, [items]),
    estimateSize: () => USUAL_ROW_PIXELS,
    overscan: 6,
  });
  const isNearEnd = (virtualizer.range?.endIndex ?? 0) > items.length - LOOKAHEAD_ROWS;
  useEffect(() => {
    if (isNearEnd) loadMore?.();
  }, [isNearEnd, loadMore]);

  return (
    <OpenPartsContext value={openParts}>
      {items.length === 0 && <p className="placeholder">The context is empty.</p>}
      <VirtualRows
        ref={scroller}
        virtualizer={virtualizer}
        aria-label="Context"
        data-as-sent
        onScroll={({ currentTarget }) => onScrolled(currentTarget.scrollTop > 0)}
      >
        {(index) => {
          const { key, entryId, kind, tokens, edited, blocks } = items[index]!;
          const open = (): void => openText({ entryId, sent: { key, branch, edited } });
          return (
            <MessageRow rowKey={key} kind={kind} tokens={tokens} parts={blocks} onOpen={open}>
              {edited && (
                <p className="row wraps">
                  <Badge tone="warning">differs from the stored message</Badge>
                  <button className="quiet" onClick={open}>
                    Compare
                  </button>
                </p>
              )}
            </MessageRow>
          );
        }}
      </VirtualRows>
    </OpenPartsContext>
  );
}
