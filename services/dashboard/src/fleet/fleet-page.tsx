import { useInfiniteQuery } from "@tanstack/react-query";
import type { FleetPage as Fleet } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { clientFor } from "../api/client-for.ts";
import { QueueTiles } from "../overview/queue-tiles.tsx";
import { linkTo } from "../routing/route.ts";
import { Page, type PageProps } from "../shell/page.tsx";
import { Problem } from "../ui/notice.tsx";
import { Tiles } from "../ui/tiles.tsx";
import { FleetTable } from "./fleet-table.tsx";

/** Slower than one tenant's page, since each read counts the sessions of many. */
const REFRESH_MS = 10_000;

export function FleetPage({ identity, route }: PageProps): ReactElement {
  const fleet = useInfiniteQuery({
    queryKey: ["fleet"],
    queryFn: ({ pageParam: cursor, signal }) =>
      clientFor().request<Fleet>("GET", "/v1/fleet", { query: { cursor }, signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    refetchInterval: REFRESH_MS,
  });
  const queue = fleet.data?.pages[0]?.queue;
  const tenants = fleet.data?.pages.flatMap((page) => page.tenants) ?? [];
  return (
    <Page identity={identity} route={route}>
      <h1>All tenants</h1>
      <Problem error={fleet.error} />
      {queue && (
        <Tiles name="Right now">
          <QueueTiles queue={queue} />
        </Tiles>
      )}
      {queue && tenants.length === 0 && (
        <p className="card placeholder">
          No tenant has had a session yet. <a href={linkTo({ tenant: identity.tenant })}>Start one</a>
        </p>
      )}
      {tenants.length > 0 && <FleetTable tenants={tenants} now={fleet.dataUpdatedAt} />}
      {fleet.hasNextPage && (
        <button disabled={fleet.isFetchingNextPage} onClick={() => void fleet.fetchNextPage()}>
          Look at more tenants
        </button>
      )}
    </Page>
  );
}
