import { useInfiniteQuery } from "@tanstack/react-query";
import { useVirtualizer } from "@tanstack/react-virtual";
import type { ModelViewPage } from "@turnfold/protocol";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { OpenPartsContext } from "../messages/part-view.tsx";
import { MessageRow } from "../messages/message-row.tsx";
import { coalesce } from "../session/coalesce.ts";
import { keyOf, readView, useOpenSession } from "../session/open-session.ts";
import { counted } from "../text/quantities.ts";
import { Badge } from "../ui/badge.tsx";
import { Problem } from "../ui/notice.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import "./model-view.css";

const LOOKAHEAD_ROWS = 50;
const PAUSE_BETWEEN_READS_MS = 1000;

export function ModelView(): ReactElement {
  const session = useOpenSession();
  const { version, messageCount, contextTokens } = session.status;
  const { data, error, refetch, hasNextPage, isFetching, fetchNextPage } = useInfiniteQuery({
    queryKey: keyOf(session, "model-view"),
    queryFn: ({ pageParam }) => readView<ModelViewPage>(session, "model-view", { offset: pageParam }),
    initialPageParam: 0,
    getNextPageParam: (page) => page.nextOffset,
  });
  const refresh = useMemo(() => coalesce(refetch, PAUSE_BETWEEN_READS_MS), [refetch]);
  useEffect(refresh, [refresh, version]);

  const items = useMemo(() => data?.pages.flatMap((page) => page.items) ?? [], [data]);
  const [openParts] = useState(() => new Set<string>());
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 56,
    overscan: 6,
  });
  const wantsMore = hasNextPage && (virtualizer.range?.endIndex ?? 0) > items.length - LOOKAHEAD_ROWS;
  useEffect(() => {
    if (wantsMore && !isFetching && !error) void fetchNextPage();
  }, [wantsMore, isFetching, error, fetchNextPage]);

  return (
    <OpenPartsContext value={openParts}>
      <div className="toolbar row">
        The context as it stands: {counted(messageCount, "message")}, {counted(contextTokens, "token")}.
      </div>
      <Problem error={error} />
      {data && items.length === 0 && <p className="placeholder">The context is empty.</p>}
      <VirtualRows ref={scroller} virtualizer={virtualizer} aria-label="Context" data-as-sent>
        {(index) => {
          const { edited, blocks, ...item } = items[index]!;
          const rowKey = `${index}:${item.entryId}`;
          return (
            <MessageRow key={rowKey} rowKey={rowKey} parts={blocks} {...item}>
              {edited && (
                <span>
                  <Badge tone="warning">differs from the stored message</Badge>
                </span>
              )}
            </MessageRow>
          );
        }}
      </VirtualRows>
    </OpenPartsContext>
  );
}
