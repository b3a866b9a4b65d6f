import { useEffect, useMemo } from "react";
import { coalesce } from "./coalesce.ts";

/** These reads are costly, and a busy session changes many times a second. */
const PAUSE_BETWEEN_READS_MS = 1500;

/** Repeats a query whenever `change` does. Its earlier answer stays on the page meanwhile. */
export function useRefetchOn(change: unknown, refetch: () => Promise<unknown>): void {
  const refresh = useMemo(() => coalesce(refetch, PAUSE_BETWEEN_READS_MS), [refetch]);
  useEffect(refresh, [refresh, change]);
}
