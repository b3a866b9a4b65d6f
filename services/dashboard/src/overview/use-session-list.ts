import {
  type InfiniteData,
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from "@tanstack/react-query";
import type { SessionPage } from "@turnfold/protocol";
import { clientFor } from "../api/client-for.ts";
import type { ListFilter } from "../routing/list-filter.ts";

export const REFRESH_MS = 3000;
const PAGE_SIZE = 50;

export function useSessionList(
  tenant: string | undefined,
  { q, order, ...choices }: ListFilter,
): UseInfiniteQueryResult<InfiniteData<SessionPage>> {
  const filter = { ...choices, q: q?.trim() || undefined, order: order ?? "active" } as const;
  return useInfiniteQuery({
    queryKey: ["sessions", tenant, filter],
    queryFn: ({ pageParam }) => clientFor(tenant).list({ ...filter, limit: PAGE_SIZE, cursor: pageParam }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
}
