import {
  type InfiniteData,
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from "@tanstack/react-query";
import type { ListQuery, SessionPage } from "@turnfold/protocol";
import { clientFor } from "../api/client-for.ts";

export const REFRESH_MS = 3000;
const PAGE_SIZE = 50;

export function useSessionList(
  tenant: string | undefined,
  filter: Pick<ListQuery, "q" | "state">,
): UseInfiniteQueryResult<InfiniteData<SessionPage>> {
  return useInfiniteQuery({
    queryKey: ["sessions", tenant, filter],
    queryFn: ({ pageParam }) => clientFor(tenant).list({ ...filter, limit: PAGE_SIZE, cursor: pageParam }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
}
