import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, useSyncExternalStore } from "react";
import { BranchCache, type Linked } from "../api/branch-cache.ts";
import { keyOf, type OpenSession, readView } from "./open-session.ts";

export interface LoadedBranch<Entry> {
  /** Oldest first. `undefined` until the first page is in. */
  entries: Entry[] | undefined;
  hasEarlier: boolean;
  loadEarlier: () => void;
  isLoadingEarlier: boolean;
  error: Error | null;
}

/** Follows `endId` through one of the views that page along a branch. It waits while that is `undefined`. */
export function useBranch<Entry extends Linked>(
  session: OpenSession,
  view: "transcript" | "timeline",
  endId: string | null | undefined,
): LoadedBranch<Entry> {
  const [cache] = useState(
    () =>
      new BranchCache(
        async (from, until) => (await readView<{ entries: Entry[] }>(session, view, { from, until })).entries,
      ),
  );
  const entries = useSyncExternalStore(cache.subscribe, cache.snapshot);
  const following = useQuery({
    queryKey: keyOf(session, view, endId),
    queryFn: () => cache.moveTo(endId ?? null).then(() => endId),
    enabled: endId !== undefined,
  });
  const earlier = useMutation({ mutationFn: () => cache.loadEarlier() });
  return {
    entries,
    hasEarlier: Boolean(entries?.[0]?.parentId),
    loadEarlier: earlier.mutate,
    isLoadingEarlier: earlier.isPending,
    error: following.error ?? earlier.error,
  };
}
