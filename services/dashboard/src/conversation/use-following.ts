import type { Virtualizer } from "@tanstack/react-virtual";
import { type UIEvent, useLayoutEffect, useRef } from "react";

const NEAR_END_PIXELS = 24;

/**
 * Keeps a list at its end until the reader scrolls up. The virtualizer's own following lets go when the
 * viewport shrinks or rows leave at the top, and a compaction does both. Answers the scroll handler.
 */
export function useFollowing(
  virtualizer: Virtualizer<HTMLDivElement, Element>,
  isFollowing: boolean,
  onChange: (isAtEnd: boolean) => void,
): (event: UIEvent<HTMLElement>) => void {
  const lastTop = useRef(0);
  const contentHeight = virtualizer.getTotalSize();
  useLayoutEffect(() => {
    if (!isFollowing || !virtualizer.scrollElement) return undefined;
    virtualizer.scrollToEnd();
    const resizes = new ResizeObserver(() => virtualizer.scrollToEnd());
    resizes.observe(virtualizer.scrollElement);
    return () => resizes.disconnect();
  }, [virtualizer, isFollowing, contentHeight]);

  return ({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
    if (scrollHeight - scrollTop - clientHeight <= NEAR_END_PIXELS) onChange(true);
    else if (scrollTop < lastTop.current) onChange(false);
    lastTop.current = scrollTop;
  };
}
