import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Place, TranscriptEntry } from "@turnfold/protocol";
import { useCallback, useState } from "react";
import { keyOf, readView, useOpenSession } from "../session/open-session.ts";
import { type LoadedBranch, useBranch } from "../session/use-branch.ts";

export interface Transcript extends LoadedBranch<TranscriptEntry> {
  /** The summary stands for the entries before this log position. */
  keptFrom: number;
  hasLater: boolean;
  loadLater: () => void;
}

/** A stretch of the current branch: its end, or the entries around `targetId`, which grow until they reach the end. */
export function useTranscript(targetId: string | undefined): Transcript {
  const session = useOpenSession();
  const { leafId, compactionId } = session.status;
  const [anchorId, setAnchorId] = useState(targetId);
  const { data: place, error } = useQuery({
    queryKey: keyOf(session, "place", anchorId, compactionId),
    queryFn: () => readView<Place>(session, "place", { entryId: anchorId }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  // The leaf is followed from here on, however far it goes.
  if (anchorId !== undefined && place?.endId === null) setAnchorId(undefined);
  const branch = useBranch<TranscriptEntry>(session, "transcript", anchorId ? place?.endId : leafId);
  const lastId = branch.entries?.at(-1)?.id;
  return {
    ...branch,
    entries: place && branch.entries,
    error: error ?? branch.error,
    keptFrom: place?.keptFrom ?? 0,
    hasLater: anchorId !== undefined,
    loadLater: useCallback(() => setAnchorId(lastId), [lastId]),
  };
}
