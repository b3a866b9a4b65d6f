import { useQuery } from "@tanstack/react-query";
import type { Client } from "@turnfold/client";
import type { SessionStatus } from "@turnfold/protocol";
import { useMemo, useState } from "react";
import { coalesce } from "./coalesce.ts";
import { describeEvent, type News } from "./describe-event.ts";
import { useSessionEvents } from "./use-session-events.ts";

/** A connection can die silently, so the status is also polled at this interval. */
const POLL_MS = 5000;
const PAUSE_BETWEEN_READS_MS = 150;

export interface LiveSession {
  status: SessionStatus | undefined;
  error: Error | null;
  refresh: () => void;
  news: News | null;
  setNews: (news: News | null) => void;
}

/** Events only say when to look. What the page shows is the server's status, so a missed event does no harm. */
export function useLiveSession(client: Client, tenant: string | undefined, id: string): LiveSession {
  const [news, setNews] = useState<News | null>(null);
  const { data, error, refetch } = useQuery({
    queryKey: ["status", tenant, id],
    queryFn: () => client.status(id),
    refetchInterval: POLL_MS,
  });
  const refresh = useMemo(() => coalesce(refetch, PAUSE_BETWEEN_READS_MS), [refetch]);
  useSessionEvents(client, id, (event) => {
    const latest = describeEvent(event);
    if (latest !== undefined) setNews(latest);
    refresh();
  });
  return { status: data, error, refresh, news, setNews };
}
