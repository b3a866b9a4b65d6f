import { useQuery } from "@tanstack/react-query";
import type { Overview } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { clientFor } from "../api/client-for.ts";
import { Page, type PageProps } from "../shell/page.tsx";
import { choosesTenant } from "../shell/place.ts";
import { TenantMenu } from "../shell/tenant-menu.tsx";
import { Notice, Problem } from "../ui/notice.tsx";
import { Tiles } from "../ui/tiles.tsx";
import { ConditionTiles } from "./condition-tiles.tsx";
import { EmptyState } from "./empty-state.tsx";
import { QueueTiles } from "./queue-tiles.tsx";
import { SessionList } from "./session-list.tsx";
import { useSessionImport } from "./use-session-import.ts";
import { REFRESH_MS } from "./use-session-list.ts";

export function OverviewPage({ identity, route }: PageProps): ReactElement {
  const { tenant } = route;
  const { data: overview, error } = useQuery({
    queryKey: ["overview", tenant],
    queryFn: ({ signal }) => clientFor(tenant).request<Overview>("GET", "/v1/overview", { signal }),
    refetchInterval: REFRESH_MS,
  });
  const { importFiles, news, isDropping, dropTarget } = useSessionImport(tenant);
  return (
    <Page identity={identity} route={route} data-dropping={isDropping} {...dropTarget}>
      <div className="row">
        <h1>Sessions</h1>
        {choosesTenant(identity) && <TenantMenu identity={identity} route={route} />}
      </div>
      <Problem error={error} />
      {overview && (
        <Tiles name="Right now">
          <ConditionTiles counts={overview.sessions} route={route} />
          <QueueTiles queue={overview.queue} />
        </Tiles>
      )}
      {news.map(({ tone, text }, index) => (
        <Notice key={index} tone={tone}>
          {text}
        </Notice>
      ))}
      {overview &&
        (overview.sessions.counted === 0 ? (
          <EmptyState identity={identity} tenant={overview.tenant} onFiles={importFiles} />
        ) : (
          <SessionList route={route} onFiles={importFiles} />
        ))}
    </Page>
  );
}
