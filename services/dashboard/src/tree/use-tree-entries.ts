import { useMutation, useQuery } from "@tanstack/react-query";
import type { TreeEntry, TreePage } from "@turnfold/protocol";
import { useState } from "react";
import { keyOf, readView, useOpenSession } from "../session/open-session.ts";
import type { LoadedBranch } from "../session/use-branch.ts";

const PAGE_EVENTS = 3000;

/** The entries between two positions of the log. */
interface Stretch {
  after: number;
  until: number;
  entries?: TreeEntry[];
}

/** The newest stretch of the log. It grows at its end with the session, and at its start on request. */
export function useTreeEntries(): LoadedBranch<TreeEntry> {
  const session = useOpenSession();
  const { version } = session.status;
  const start = Math.max(0, version - PAGE_EVENTS);
  const [loaded, setLoaded] = useState<Stretch>({ after: start, until: start });
  const read = async (after: number, until: number): Promise<TreeEntry[]> =>
    (await readView<TreePage>(session, "tree", { after, limit: until - after })).entries;

  const following = useQuery({
    queryKey: keyOf(session, "tree", loaded.until),
    enabled: loaded.until < version,
    queryFn: async () => {
      const until = Math.min(version, loaded.until + PAGE_EVENTS);
      const newer = await read(loaded.until, until);
      setLoaded((now) =>
        now.until === loaded.until ? { ...now, until, entries: [...(now.entries ?? []), ...newer] } : now,
      );
      return until;
    },
  });
  const earlier = useMutation({
    mutationFn: async () => {
      const after = Math.max(0, loaded.after - PAGE_EVENTS);
      const older = await read(after, loaded.after);
      setLoaded((now) =>
        now.after === loaded.after ? { ...now, after, entries: [...older, ...(now.entries ?? [])] } : now,
      );
    },
  });
  return {
    entries: loaded.entries,
    hasEarlier: loaded.after > 0,
    loadEarlier: earlier.mutate,
    isLoadingEarlier: earlier.isPending,
    error: following.error ?? earlier.error,
  };
}
