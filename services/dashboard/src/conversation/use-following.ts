import type { Virtualizer } from "@tanstack/react-virtual";
import { type UIEvent, useLayoutEffect, useRef, useState } from "react";

const NEAR_END_PIXELS = 24;

interface Following {
  isFollowing: boolean;
  setFollowing: (isFollowing: boolean) => void;
  onScroll: (event: UIEvent<HTMLElement>) => void;
}

/**
 * Keeps a list at its end until the reader scrolls up. The virtualizer's own following lets go when the
 * viewport shrinks or rows leave at the top, and a compaction does both.
 */
export function useFollowing(
  virtualizer: Virtualizer<HTMLDivElement, Element>,
  isPaused: boolean,
): Following {
  const [isFollowing, setFollowing] = useState(true);
  const lastTop = useRef(0);
  const contentHeight = virtualizer.getTotalSize();
  useLayoutEffect(() => {
    if (!isFollowing || isPaused || !virtualizer.scrollElement) return undefined;
    virtualizer.scrollToEnd();
    const resizes = new ResizeObserver(() => virtualizer.scrollToEnd());
    resizes.observe(virtualizer.scrollElement);
    return () => resizes.disconnect();
  }, [virtualizer, isFollowing, isPaused, contentHeight]);

  function onScroll({
    currentTarget: { scrollTop, scrollHeight, clientHeight },
  }: UIEvent<HTMLElement>): void {
    if (scrollHeight - scrollTop - clientHeight <= NEAR_END_PIXELS) setFollowing(true);
    else if (scrollTop < lastTop.current) setFollowing(false);
    lastTop.current = scrollTop;
  }
  return { isFollowing, setFollowing, onScroll };
}
